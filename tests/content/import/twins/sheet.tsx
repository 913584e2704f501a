<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sheet" tilewidth="16" tileheight="16" tilecount="9" columns="3">
 <image source="s3x3.png" width="48" height="48"/>
 <tile id="1">
  <properties>
   <property name="physics" type="class" propertytype="Physics">
    <properties>
     <property name="hazard" type="bool" value="true"/>
    </properties>
   </property>
  </properties>
 </tile>
 <tile id="2" type="coin"/>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="200"/>
  </animation>
 </tile>
</tileset>
