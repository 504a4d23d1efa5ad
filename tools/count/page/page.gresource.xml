<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/page">
    <file>chart.js</file>
    <file>editor.js</file>
    <file>index.html</file>
    <file>page.css</file>
    <file>page.js</file>
    <file>token.html</file>
  </gresource>
</gresources>
