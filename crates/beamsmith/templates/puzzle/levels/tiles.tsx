<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="12" columns="4">
 <image source="tiles.png" width="32" height="24"/>
 <tile id="1"><animation><frame tileid="1" duration="1600"/><frame tileid="2" duration="320"/></animation></tile>
 <tile id="4" type="rock"/>
 <tile id="5" type="rock"/>
 <tile id="6" type="ice"/>
 <tile id="7" type="net"/>
 <tile id="8" type="star"><animation><frame tileid="8" duration="640"/><frame tileid="9" duration="160"/></animation></tile>
 <tile id="10" type="mine"><animation><frame tileid="10" duration="320"/><frame tileid="11" duration="160"/></animation></tile>
</tileset>
