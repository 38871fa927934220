<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="tiles.png" width="256" height="208"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="one_way"/>
 <tile id="17" type="one_way"/>
 <tile id="18" type="one_way"/>
 <tile id="19" type="ladder"/>
 <tile id="20" type="hazard"/>
 <tile id="21" type="pickup">
  <properties>
   <property name="score" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="22" type="pickup">
  <properties>
   <property name="gives" value="health"/>
  </properties>
 </tile>
 <tile id="23" type="key"/>
 <tile id="24" type="door"/>
 <tile id="25" type="gate">
  <animation>
   <frame tileid="25" duration="160"/>
   <frame tileid="26" duration="160"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="becomes" type="int" value="28"/>
  </properties>
 </tile>
 <tile id="29" type="checkpoint">
  <properties>
   <property name="becomes" type="int" value="30"/>
  </properties>
 </tile>
 <tile id="150" type="exit"/>
 <tile id="151" type="exit"/>
 <tile id="166" type="exit"/>
 <tile id="167" type="exit"/>
</tileset>
