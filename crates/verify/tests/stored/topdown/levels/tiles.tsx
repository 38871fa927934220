<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="tiles.png" width="128" height="48"/>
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
 <tile id="48" type="pickup">
  <properties>
   <property name="score" type="int" value="10"/>
  </properties>
  <animation>
   <frame tileid="48" duration="800"/>
   <frame tileid="49" duration="160"/>
  </animation>
 </tile>
 <tile id="50" type="pickup">
  <properties>
   <property name="gives" value="health"/>
  </properties>
 </tile>
 <tile id="51" type="key"/>
 <tile id="52" type="gate">
  <properties>
   <property name="casts_shadow" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="becomes" type="int" value="54"/>
  </properties>
 </tile>
 <tile id="55" type="exit"/>
 <tile id="56" type="exit">
  <animation>
   <frame tileid="56" duration="280"/>
   <frame tileid="57" duration="280"/>
  </animation>
 </tile>
 <tile id="59" type="hazard"/>
 <tile id="60" type="checkpoint">
  <properties>
   <property name="becomes" type="int" value="61"/>
  </properties>
 </tile>
 <tile id="64" type="solid">
  <animation>
   <frame tileid="64" duration="600"/>
   <frame tileid="65" duration="600"/>
  </animation>
 </tile>
 <tile id="66" type="solid">
  <animation>
   <frame tileid="66" duration="600"/>
   <frame tileid="67" duration="600"/>
  </animation>
 </tile>
 <tile id="68" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid">
  <animation>
   <frame tileid="71" duration="200"/>
   <frame tileid="72" duration="200"/>
  </animation>
 </tile>
 <tile id="80" type="door">
  <properties>
   <property name="casts_shadow" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81" type="door">
  <properties>
   <property name="casts_shadow" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
