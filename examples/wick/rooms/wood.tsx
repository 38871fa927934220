<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="wood" tilewidth="8" tileheight="8" tilecount="30" columns="10">
 <image source="wood.png" width="80" height="24"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="one_way"/>
 <tile id="5" type="ladder"/>
 <tile id="6" type="hazard"/>
 <tile id="7">
  <properties>
   <property name="spring" type="int" value="30"/>
  </properties>
 </tile>
 <tile id="8" type="solid">
  <properties>
   <property name="crumbles" type="bool" value="true"/>
   <property name="becomes" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="9" type="solid"/>
 <tile id="10">
  <properties>
   <property name="breakable" value="melee"/>
  </properties>
 </tile>
 <tile id="14" type="pickup">
  <animation>
   <frame tileid="14" duration="240"/>
   <frame tileid="15" duration="240"/>
  </animation>
 </tile>
 <tile id="16" type="checkpoint">
  <properties>
   <property name="becomes" type="int" value="17"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="18" duration="240"/>
   <frame tileid="19" duration="240"/>
  </animation>
 </tile>
 <tile id="20" type="solid">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="240"/>
   <frame tileid="21" duration="240"/>
  </animation>
 </tile>
 <tile id="22" type="solid">
  <properties>
   <property name="conveyor" value="left"/>
  </properties>
  <animation>
   <frame tileid="22" duration="240"/>
   <frame tileid="23" duration="240"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="slope" value="up"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="slope" value="down"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="breakable" value="dash"/>
  </properties>
 </tile>
</tileset>
