<?xml version="1.0"?><annotations><meta><task><stop_frame>9</stop_frame><original_size><width>64</width><height>48</height></original_size></task></meta>
<track id="0" label="a"><box frame="0" outside="0" xtl="1" ytl="2" xbr="30" ybr="40" rotation="9"/><polygon frame="3" outside="1" points="1,2;3,9"/></track>
<image id="1" width="48" height="64"><ellipse label="b" cx="9" cy="9" rx="3" ry="4"/></image></annotations>
