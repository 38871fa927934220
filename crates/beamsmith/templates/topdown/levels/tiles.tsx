<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="tiles.png" width="128" height="48"/>
 <tile id="5" type="solid">
  <animation>
   <frame tileid="5" duration="600"/>
   <frame tileid="6" duration="600"/>
  </animation>
 </tile>
 <tile id="6" type="solid"/>
 <tile id="7">
  <properties>
   <property name="breakable" value="melee"/>
  </properties>
 </tile>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="pickup">
  <properties>
   <property name="item" value="coins"/>
  </properties>
 </tile>
 <tile id="12" type="key"/>
 <tile id="13">
  <properties>
   <property name="becomes" type="int" value="11"/>
   <property name="breakable" value="melee"/>
  </properties>
 </tile>
 <tile id="14" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid">
  <animation>
   <frame tileid="71" duration="200"/>
   <frame tileid="72" duration="200"/>
  </animation>
 </tile>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="76">
  <properties>
   <property name="block" value="block"/>
  </properties>
 </tile>
 <tile id="77" type="gate"/>
 <tile id="78" type="door"/>
 <tile id="80" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="hazard"/>
 <tile id="84" type="gate"/>
</tileset>
