<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="court" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="tiles.png" width="128" height="80"/>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="200"/>
   <frame tileid="11" duration="200"/>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="21" duration="120"/>
   <frame tileid="22" duration="120"/>
  </animation>
 </tile>
</tileset>
