<annotation><filename>a.jpg</filename><size><width>64</width><height>48</height></size>
<object><name>car</name><difficult>0</difficult><bndbox><xmin>1</xmin><ymin>2</ymin><xmax>30</xmax><ymax>40</ymax></bndbox></object></annotation>
