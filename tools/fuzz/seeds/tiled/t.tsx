<?xml version="1.0" encoding="UTF-8"?>
<tileset name="t" tilewidth="8" tileheight="8" tilecount="4" margin="0">
 <tileoffset x="0" y="1"/><image source="t.png" trans="ff00ff" width="16" height="16"/>
 <tile id="0" type="solid"><properties><property name="text">a</property></properties></tile>
 <tile id="1"><objectgroup><object x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup></tile>
 <tile id="3" class="coin"><animation><frame tileid="2" duration="9"/></animation></tile>
</tileset>
