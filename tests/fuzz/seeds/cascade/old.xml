<opencv_storage><!-- The old format -- tilted --><c><size>14 14</size><stages><_><trees><_>
<_><feature><rects><_>6 1 4 4 -1.</_><_>6 1 2 4 2.</_></rects><tilted>1</tilted></feature>
<threshold>0.01</threshold><left_node>1</left_node><right_val>1</right_val></_>
<_><feature><rects><_>0 0 4 4 -1.</_><_>0 0 2 4 2.</_></rects><tilted>0</tilted></feature>
<threshold>0</threshold><left_val>-1</left_val><right_val>0.5</right_val></_>
</_></trees><stage_threshold>0</stage_threshold><parent>-1</parent></_></stages></c></opencv_storage>
