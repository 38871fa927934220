<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="tiles.png" width="128" height="16"/>
 <tile id="2">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="meaning" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="meaning" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
