<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@reverse_id</id>
  <name>@name</name>
  <summary>@summary</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>@publisher</developer_name>
  <url type="homepage">@homepage</url>
  <description>
    <p>
      Play Klondike, FreeCell, Spider, Pyramid and thirty-nine more, by the rules or in Free Play,
      where any card may go anywhere.
    </p>
    <p>
      Every move is stored and can be undone. A solver gives hints, deals games that can be won,
      and finds the move that lost one.
    </p>
  </description>
  <launchable type="desktop-id">@id.desktop</launchable>
  <provides>
    <binary>@id</binary>
    <binary>@id-cli</binary>
    <mediatype>@mime_type</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@version" date="@date"/>
  </releases>
</component>
