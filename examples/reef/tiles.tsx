<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="reef" tilewidth="8" tileheight="8" tilecount="32" columns="8">
 <image source="tiles.png" width="64" height="32"/>
 <tile id="0">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="0" duration="160"/>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="160"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="160"/>
   <frame tileid="15" duration="160"/>
   <frame tileid="16" duration="160"/>
   <frame tileid="17" duration="160"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="160"/>
   <frame tileid="19" duration="160"/>
   <frame tileid="20" duration="160"/>
   <frame tileid="21" duration="160"/>
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="meaning" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="meaning" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
