<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@mime_type">
    <comment>@file_kind</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.solitaire"/>
  </mime-type>
</mime-info>
