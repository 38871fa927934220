<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="32" tileheight="32" tilecount="80" columns="16">
 <image source="tiles.png" width="512" height="160"/>
 <tile id="3">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="meaning" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
