<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>24</height>
  <width>24</width>
  <stageParams><maxWeakCount>141</maxWeakCount></stageParams>
  <featureParams><maxCatCount>0</maxCatCount></featureParams>
  <stageNum>10</stageNum>
  <stages>
    <_>
      <maxWeakCount>5</maxWeakCount>
      <stageThreshold> -1.78916264</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 0 -0.016647242</internalNodes>
          <leafValues> 0.742126465 -0.751060486</leafValues></_>
        <_><internalNodes> 0 -1 1 0.0679288954</internalNodes>
          <leafValues> -0.547886968 0.698810518</leafValues></_>
        <_><internalNodes> 0 -1 2 0.0333496332</internalNodes>
          <leafValues> -0.724866271 0.482707024</leafValues></_>
        <_><internalNodes> 0 -1 3 0.00558562577</internalNodes>
          <leafValues> -0.584162295 0.439475268</leafValues></_>
        <_><internalNodes> 0 -1 4 0.00957724452</internalNodes>
          <leafValues> -0.427884072 0.409024209</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>10</maxWeakCount>
      <stageThreshold> -1.75223851</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 5 0.00444855168</internalNodes>
          <leafValues> -0.741385937 0.503320396</leafValues></_>
        <_><internalNodes> 0 -1 6 0.0266705751</internalNodes>
          <leafValues> -0.642160118 0.450064451</leafValues></_>
        <_><internalNodes> 0 -1 7 0.0133761019</internalNodes>
          <leafValues> -0.721497118 0.365856111</leafValues></_>
        <_><internalNodes> 0 -1 8 0.425797343</internalNodes>
          <leafValues> -0.415735781 0.675029516</leafValues></_>
        <_><internalNodes> 0 -1 9 0.00926501304</internalNodes>
          <leafValues> -0.473020107 0.511977792</leafValues></_>
        <_><internalNodes> 0 -1 10 0.00530610979</internalNodes>
          <leafValues> -0.400357455 0.41299513</leafValues></_>
        <_><internalNodes> 0 -1 11 -0.0601761192</internalNodes>
          <leafValues> 0.552818537 -0.189049542</leafValues></_>
        <_><internalNodes> 0 -1 12 -0.00429534912</internalNodes>
          <leafValues> 0.222690761 -0.519255757</leafValues></_>
        <_><internalNodes> 0 -1 13 0.0220989585</internalNodes>
          <leafValues> 0.1611128 -0.568297625</leafValues></_>
        <_><internalNodes> 0 -1 14 0.00111674517</internalNodes>
          <leafValues> -0.22689113 0.386534274</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>21</maxWeakCount>
      <stageThreshold> -1.91457021</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 15 0.004069902</internalNodes>
          <leafValues> -0.735957265 0.383957297</leafValues></_>
        <_><internalNodes> 0 -1 16 0.119524002</internalNodes>
          <leafValues> -0.521699965 0.481592357</leafValues></_>
        <_><internalNodes> 0 -1 17 0.0126017109</internalNodes>
          <leafValues> -0.639829576 0.41389212</leafValues></_>
        <_><internalNodes> 0 -1 18 0.00514982641</internalNodes>
          <leafValues> -0.607355475 0.260590106</leafValues></_>
        <_><internalNodes> 0 -1 19 0.0281809866</internalNodes>
          <leafValues> -0.460810423 0.323724031</leafValues></_>
        <_><internalNodes> 0 -1 20 0.0849119574</internalNodes>
          <leafValues> -0.26453045 0.609353721</leafValues></_>
        <_><internalNodes> 0 -1 21 0.0181824416</internalNodes>
          <leafValues> 0.193187952 -0.676868021</leafValues></_>
        <_><internalNodes> 0 -1 22 0.00270657241</internalNodes>
          <leafValues> -0.632154286 0.168291301</leafValues></_>
        <_><internalNodes> 0 -1 23 0.00468435511</internalNodes>
          <leafValues> -0.369979262 0.258299202</leafValues></_>
        <_><internalNodes> 0 -1 24 0.0208532289</internalNodes>
          <leafValues> 0.144551098 -0.621167481</leafValues></_>
        <_><internalNodes> 0 -1 25 -0.039740026</internalNodes>
          <leafValues> 0.574018598 -0.154327288</leafValues></_>
        <_><internalNodes> 0 -1 26 -0.00204827264</internalNodes>
          <leafValues> 0.406991065 -0.163795665</leafValues></_>
        <_><internalNodes> 0 -1 27 -0.0267032534</internalNodes>
          <leafValues> 0.480632037 -0.142468408</leafValues></_>
        <_><internalNodes> 0 -1 28 0.00421856344</internalNodes>
          <leafValues> -0.559802353 0.131844059</leafValues></_>
        <_><internalNodes> 0 -1 29 0.0447967201</internalNodes>
          <leafValues> -0.153845891 0.449003577</leafValues></_>
        <_><internalNodes> 0 -1 30 -0.00101700425</internalNodes>
          <leafValues> 0.314847291 -0.212885007</leafValues></_>
        <_><internalNodes> 0 -1 31 -0.00229371339</internalNodes>
          <leafValues> -0.371915728 0.177333772</leafValues></_>
        <_><internalNodes> 0 -1 32 0.00320627447</internalNodes>
          <leafValues> 0.0808073357 -0.605548322</leafValues></_>
        <_><internalNodes> 0 -1 33 -0.00125320628</internalNodes>
          <leafValues> -0.61611706 0.0757138208</leafValues></_>
        <_><internalNodes> 0 -1 34 -0.000398315489</internalNodes>
          <leafValues> 0.215092167 -0.256103009</leafValues></_>
        <_><internalNodes> 0 -1 35 -0.0890005082</internalNodes>
          <leafValues> 0.692237973 -0.0705192536</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>45</maxWeakCount>
      <stageThreshold> -2.30375338</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 36 0.0647729933</internalNodes>
          <leafValues> -0.339618742 0.620832682</leafValues></_>
        <_><internalNodes> 0 -1 37 -0.0245506167</internalNodes>
          <leafValues> 0.451861143 -0.52458626</leafValues></_>
        <_><internalNodes> 0 -1 38 0.0104428232</internalNodes>
          <leafValues> -0.686529279 0.261019945</leafValues></_>
        <_><internalNodes> 0 -1 39 -0.063836813</internalNodes>
          <leafValues> 0.507143199 -0.29388532</leafValues></_>
        <_><internalNodes> 0 -1 40 0.00926236063</internalNodes>
          <leafValues> -0.348613977 0.383238614</leafValues></_>
        <_><internalNodes> 0 -1 41 0.000904722139</internalNodes>
          <leafValues> -0.639900863 0.190913081</leafValues></_>
        <_><internalNodes> 0 -1 42 0.00763503462</internalNodes>
          <leafValues> -0.502224028 0.197940052</leafValues></_>
        <_><internalNodes> 0 -1 43 -0.00227370113</internalNodes>
          <leafValues> 0.239666939 -0.418010473</leafValues></_>
        <_><internalNodes> 0 -1 44 -0.0141475946</internalNodes>
          <leafValues> -0.615268171 0.144973621</leafValues></_>
        <_><internalNodes> 0 -1 45 0.0076071769</internalNodes>
          <leafValues> -0.359258205 0.220300108</leafValues></_>
        <_><internalNodes> 0 -1 46 0.00329479203</internalNodes>
          <leafValues> -0.270553887 0.294135243</leafValues></_>
        <_><internalNodes> 0 -1 47 0.000611548312</internalNodes>
          <leafValues> -0.288006544 0.27976498</leafValues></_>
        <_><internalNodes> 0 -1 48 -0.000783294439</internalNodes>
          <leafValues> -0.614808321 0.0963409841</leafValues></_>
        <_><internalNodes> 0 -1 49 -0.00123083778</internalNodes>
          <leafValues> 0.280501097 -0.221514821</leafValues></_>
        <_><internalNodes> 0 -1 50 0.0231853426</internalNodes>
          <leafValues> 0.0982180387 -0.669130564</leafValues></_>
        <_><internalNodes> 0 -1 51 0.000161968172</internalNodes>
          <leafValues> 0.152288824 -0.420513868</leafValues></_>
        <_><internalNodes> 0 -1 52 0.00500256568</internalNodes>
          <leafValues> -0.321136802 0.213277787</leafValues></_>
        <_><internalNodes> 0 -1 53 -0.00117681455</internalNodes>
          <leafValues> -0.615464687 0.0799455941</leafValues></_>
        <_><internalNodes> 0 -1 54 0.0113849454</internalNodes>
          <leafValues> 0.0930069238 -0.496414602</leafValues></_>
        <_><internalNodes> 0 -1 55 0.00179987215</internalNodes>
          <leafValues> -0.153582662 0.378385305</leafValues></_>
        <_><internalNodes> 0 -1 56 -0.0184911154</internalNodes>
          <leafValues> -0.618652403 0.0831837133</leafValues></_>
        <_><internalNodes> 0 -1 57 0.00078218244</internalNodes>
          <leafValues> 0.0711931288 -0.580750287</leafValues></_>
        <_><internalNodes> 0 -1 58 -0.00159576163</internalNodes>
          <leafValues> 0.262312084 -0.184310794</leafValues></_>
        <_><internalNodes> 0 -1 59 0.0522059798</internalNodes>
          <leafValues> -0.104814447 0.371971995</leafValues></_>
        <_><internalNodes> 0 -1 60 -0.0640433133</internalNodes>
          <leafValues> 0.456540614 -0.116433136</leafValues></_>
        <_><internalNodes> 0 -1 61 -0.00128161907</internalNodes>
          <leafValues> -0.556312442 0.0735824704</leafValues></_>
        <_><internalNodes> 0 -1 62 0.00217050314</internalNodes>
          <leafValues> 0.0710041225 -0.550664127</leafValues></_>
        <_><internalNodes> 0 -1 63 0.0546526611</internalNodes>
          <leafValues> -0.105969161 0.397494376</leafValues></_>
        <_><internalNodes> 0 -1 64 -0.0652086437</internalNodes>
          <leafValues> 0.422485173 -0.119024783</leafValues></_>
        <_><internalNodes> 0 -1 65 0.00076873973</internalNodes>
          <leafValues> -0.201584026 0.1955183</leafValues></_>
        <_><internalNodes> 0 -1 66 0.0107303262</internalNodes>
          <leafValues> 0.0851626098 -0.434146374</leafValues></_>
        <_><internalNodes> 0 -1 67 0.00187668577</internalNodes>
          <leafValues> -0.129109919 0.276596874</leafValues></_>
        <_><internalNodes> 0 -1 68 0.0013963934</internalNodes>
          <leafValues> 0.0858506709 -0.419194341</leafValues></_>
        <_><internalNodes> 0 -1 69 -0.0206025764</internalNodes>
          <leafValues> -0.469292015 0.0697918311</leafValues></_>
        <_><internalNodes> 0 -1 70 0.0121415108</internalNodes>
          <leafValues> -0.217681542 0.152851045</leafValues></_>
        <_><internalNodes> 0 -1 71 -0.00272445101</internalNodes>
          <leafValues> -0.495862991 0.0682190284</leafValues></_>
        <_><internalNodes> 0 -1 72 -0.000544215553</internalNodes>
          <leafValues> 0.174237281 -0.181671992</leafValues></_>
        <_><internalNodes> 0 -1 73 0.0025818944</internalNodes>
          <leafValues> 0.0551079325 -0.551967204</leafValues></_>
        <_><internalNodes> 0 -1 74 0.0040856488</internalNodes>
          <leafValues> -0.115120046 0.278667688</leafValues></_>
        <_><internalNodes> 0 -1 75 -0.00614697672</internalNodes>
          <leafValues> 0.466966629 -0.0703059584</leafValues></_>
        <_><internalNodes> 0 -1 76 -0.0487369895</internalNodes>
          <leafValues> -0.49586153 0.0728244185</leafValues></_>
        <_><internalNodes> 0 -1 77 -0.000249868259</internalNodes>
          <leafValues> 0.159473702 -0.196890011</leafValues></_>
        <_><internalNodes> 0 -1 78 -0.0191677734</internalNodes>
          <leafValues> -0.601224184 0.0480674766</leafValues></_>
        <_><internalNodes> 0 -1 79 -0.27006495</internalNodes>
          <leafValues> 0.507635117 -0.0675961524</leafValues></_>
        <_><internalNodes> 0 -1 80 -8.08294863e-06</internalNodes>
          <leafValues> 0.135013729 -0.236053824</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>82</maxWeakCount>
      <stageThreshold> -2.33808947</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 81 0.160553515</internalNodes>
          <leafValues> -0.369565636 0.501637042</leafValues></_>
        <_><internalNodes> 0 -1 82 0.00570864975</internalNodes>
          <leafValues> -0.546047926 0.289096147</leafValues></_>
        <_><internalNodes> 0 -1 83 -0.00193685479</internalNodes>
          <leafValues> 0.253543884 -0.500573397</leafValues></_>
        <_><internalNodes> 0 -1 84 0.0153383613</internalNodes>
          <leafValues> -0.287196368 0.415143311</leafValues></_>
        <_><internalNodes> 0 -1 85 0.0039380677</internalNodes>
          <leafValues> -0.483081073 0.22357741</leafValues></_>
        <_><internalNodes> 0 -1 86 0.0267941132</internalNodes>
          <leafValues> -0.196352631 0.457471907</leafValues></_>
        <_><internalNodes> 0 -1 87 -0.000791579485</internalNodes>
          <leafValues> 0.28067708 -0.294626713</leafValues></_>
        <_><internalNodes> 0 -1 88 0.0221301317</internalNodes>
          <leafValues> -0.39482677 0.215902612</leafValues></_>
        <_><internalNodes> 0 -1 89 0.00796107948</internalNodes>
          <leafValues> -0.506854832 0.142188787</leafValues></_>
        <_><internalNodes> 0 -1 90 0.00400474668</internalNodes>
          <leafValues> -0.351045191 0.203396916</leafValues></_>
        <_><internalNodes> 0 -1 91 -0.0737195164</internalNodes>
          <leafValues> 0.453680664 -0.14353174</leafValues></_>
        <_><internalNodes> 0 -1 92 0.038983196</internalNodes>
          <leafValues> -0.079375796 0.62876308</leafValues></_>
        <_><internalNodes> 0 -1 93 0.0114054084</internalNodes>
          <leafValues> 0.0990379229 -0.575781882</leafValues></_>
        <_><internalNodes> 0 -1 94 -0.00236684084</internalNodes>
          <leafValues> 0.199965402 -0.249567375</leafValues></_>
        <_><internalNodes> 0 -1 95 -0.000290509313</internalNodes>
          <leafValues> 0.188635409 -0.284772158</leafValues></_>
        <_><internalNodes> 0 -1 96 -0.000735608395</internalNodes>
          <leafValues> -0.61879307 0.0773353726</leafValues></_>
        <_><internalNodes> 0 -1 97 -0.00056910608</internalNodes>
          <leafValues> -0.56883198 0.0759503245</leafValues></_>
        <_><internalNodes> 0 -1 98 -0.00213410519</internalNodes>
          <leafValues> -0.626077354 0.0648704171</leafValues></_>
        <_><internalNodes> 0 -1 99 -0.0540499091</internalNodes>
          <leafValues> -0.542422593 0.0733173862</leafValues></_>
        <_><internalNodes> 0 -1 100 0.0697009861</internalNodes>
          <leafValues> 0.0774262473 -0.600433111</leafValues></_>
        <_><internalNodes> 0 -1 101 0.000658031553</internalNodes>
          <leafValues> -0.383459836 0.105209671</leafValues></_>
        <_><internalNodes> 0 -1 102 0.000821524765</internalNodes>
          <leafValues> 0.0730573982 -0.53307277</leafValues></_>
        <_><internalNodes> 0 -1 103 0.000943223014</internalNodes>
          <leafValues> -0.104436539 0.371134371</leafValues></_>
        <_><internalNodes> 0 -1 104 0.00420593843</internalNodes>
          <leafValues> 0.0649279729 -0.601706684</leafValues></_>
        <_><internalNodes> 0 -1 105 -0.00160234421</internalNodes>
          <leafValues> -0.542325199 0.0698871762</leafValues></_>
        <_><internalNodes> 0 -1 106 -0.109053344</internalNodes>
          <leafValues> 0.517567575 -0.0771598443</leafValues></_>
        <_><internalNodes> 0 -1 107 0.0302969217</internalNodes>
          <leafValues> -0.138731182 0.296345681</leafValues></_>
        <_><internalNodes> 0 -1 108 0.00196206197</internalNodes>
          <leafValues> -0.111643068 0.313760549</leafValues></_>
        <_><internalNodes> 0 -1 109 0.00245122053</internalNodes>
          <leafValues> 0.0601698458 -0.651094198</leafValues></_>
        <_><internalNodes> 0 -1 110 0.0108117387</internalNodes>
          <leafValues> 0.0599129349 -0.556543112</leafValues></_>
        <_><internalNodes> 0 -1 111 0.00103010982</internalNodes>
          <leafValues> -0.393523216 0.0876837894</leafValues></_>
        <_><internalNodes> 0 -1 112 -0.0112275071</internalNodes>
          <leafValues> -0.511885643 0.0624180064</leafValues></_>
        <_><internalNodes> 0 -1 113 0.00234004855</internalNodes>
          <leafValues> -0.259984761 0.127002001</leafValues></_>
        <_><internalNodes> 0 -1 114 -0.00550725684</internalNodes>
          <leafValues> -0.415560544 0.080279395</leafValues></_>
        <_><internalNodes> 0 -1 115 -0.00127664395</internalNodes>
          <leafValues> 0.235279784 -0.147346258</leafValues></_>
        <_><internalNodes> 0 -1 116 0.0108885467</internalNodes>
          <leafValues> 0.081012398 -0.435925514</leafValues></_>
        <_><internalNodes> 0 -1 117 -0.000224093907</internalNodes>
          <leafValues> 0.152085304 -0.22967416</leafValues></_>
        <_><internalNodes> 0 -1 118 -0.00319487648</internalNodes>
          <leafValues> -0.563831866 0.0577681623</leafValues></_>
        <_><internalNodes> 0 -1 119 0.00159070268</internalNodes>
          <leafValues> -0.12790975 0.269593388</leafValues></_>
        <_><internalNodes> 0 -1 120 0.0845691562</internalNodes>
          <leafValues> 0.0737755299 -0.439277053</leafValues></_>
        <_><internalNodes> 0 -1 121 -0.00891392678</internalNodes>
          <leafValues> -0.658265769 0.0433858112</leafValues></_>
        <_><internalNodes> 0 -1 122 0.022261411</internalNodes>
          <leafValues> -0.0995791182 0.307538569</leafValues></_>
        <_><internalNodes> 0 -1 123 0.0025150869</internalNodes>
          <leafValues> -0.0973929316 0.296237856</leafValues></_>
        <_><internalNodes> 0 -1 124 0.00215826929</internalNodes>
          <leafValues> -0.079327032 0.376012981</leafValues></_>
        <_><internalNodes> 0 -1 125 0.00225377642</internalNodes>
          <leafValues> 0.0751423761 -0.443801165</leafValues></_>
        <_><internalNodes> 0 -1 126 -0.00146696717</internalNodes>
          <leafValues> -0.50016892 0.0563996993</leafValues></_>
        <_><internalNodes> 0 -1 127 -0.00279212743</internalNodes>
          <leafValues> 0.246239737 -0.124183908</leafValues></_>
        <_><internalNodes> 0 -1 128 0.00681315362</internalNodes>
          <leafValues> 0.058281444 -0.508164704</leafValues></_>
        <_><internalNodes> 0 -1 129 0.00250905566</internalNodes>
          <leafValues> 0.056153059 -0.465549588</leafValues></_>
        <_><internalNodes> 0 -1 130 -0.0741859376</internalNodes>
          <leafValues> 0.445643812 -0.0620178096</leafValues></_>
        <_><internalNodes> 0 -1 131 -0.0225524008</internalNodes>
          <leafValues> 0.31996268 -0.0887868777</leafValues></_>
        <_><internalNodes> 0 -1 132 0.0016283989</internalNodes>
          <leafValues> -0.0994611979 0.266173005</leafValues></_>
        <_><internalNodes> 0 -1 133 0.397301257</internalNodes>
          <leafValues> -0.0556079634 0.484690934</leafValues></_>
        <_><internalNodes> 0 -1 134 -0.00442977156</internalNodes>
          <leafValues> 0.375568032 -0.0724681541</leafValues></_>
        <_><internalNodes> 0 -1 135 0.0174837261</internalNodes>
          <leafValues> 0.064226374 -0.529145181</leafValues></_>
        <_><internalNodes> 0 -1 136 -0.00285374001</internalNodes>
          <leafValues> 0.124775961 -0.234092608</leafValues></_>
        <_><internalNodes> 0 -1 137 0.00334378984</internalNodes>
          <leafValues> 0.0602184385 -0.471855223</leafValues></_>
        <_><internalNodes> 0 -1 138 -0.00283696689</internalNodes>
          <leafValues> -0.542491913 0.0472885147</leafValues></_>
        <_><internalNodes> 0 -1 139 0.000424958766</internalNodes>
          <leafValues> -0.160791352 0.166925132</leafValues></_>
        <_><internalNodes> 0 -1 140 -0.00227588136</internalNodes>
          <leafValues> -0.493506968 0.0517182015</leafValues></_>
        <_><internalNodes> 0 -1 141 0.00134216622</internalNodes>
          <leafValues> -0.0781644508 0.323735476</leafValues></_>
        <_><internalNodes> 0 -1 142 -0.000975013711</internalNodes>
          <leafValues> -0.313132256 0.0753892958</leafValues></_>
        <_><internalNodes> 0 -1 143 0.00546739623</internalNodes>
          <leafValues> -0.088322185 0.280047506</leafValues></_>
        <_><internalNodes> 0 -1 144 0.00258319033</internalNodes>
          <leafValues> 0.0462263525 -0.587680697</leafValues></_>
        <_><internalNodes> 0 -1 145 -0.00108131068</internalNodes>
          <leafValues> 0.36561209 -0.0780523419</leafValues></_>
        <_><internalNodes> 0 -1 146 0.00328272209</internalNodes>
          <leafValues> 0.0618967526 -0.396905273</leafValues></_>
        <_><internalNodes> 0 -1 147 -0.148816288</internalNodes>
          <leafValues> 0.315287739 -0.0724522248</leafValues></_>
        <_><internalNodes> 0 -1 148 0.000210734084</internalNodes>
          <leafValues> -0.138763934 0.169210508</leafValues></_>
        <_><internalNodes> 0 -1 149 0.010848511</internalNodes>
          <leafValues> 0.0530043356 -0.494830996</leafValues></_>
        <_><internalNodes> 0 -1 150 0.00218789838</internalNodes>
          <leafValues> -0.0842476785 0.271814287</leafValues></_>
        <_><internalNodes> 0 -1 151 -0.000550577417</internalNodes>
          <leafValues> -0.321222335 0.0798364654</leafValues></_>
        <_><internalNodes> 0 -1 152 -0.00167780975</internalNodes>
          <leafValues> 0.264022857 -0.0924176723</leafValues></_>
        <_><internalNodes> 0 -1 153 0.0104652196</internalNodes>
          <leafValues> -0.132086843 0.196076632</leafValues></_>
        <_><internalNodes> 0 -1 154 -0.00171031617</internalNodes>
          <leafValues> -0.444092751 0.0552530922</leafValues></_>
        <_><internalNodes> 0 -1 155 0.00288430415</internalNodes>
          <leafValues> -0.0779089257 0.30832231</leafValues></_>
        <_><internalNodes> 0 -1 156 -0.00189430732</internalNodes>
          <leafValues> -0.47832033 0.0499728993</leafValues></_>
        <_><internalNodes> 0 -1 157 -3.57092358e-05</internalNodes>
          <leafValues> 0.138222948 -0.160433382</leafValues></_>
        <_><internalNodes> 0 -1 158 -0.00181944435</internalNodes>
          <leafValues> -0.382092893 0.0569963306</leafValues></_>
        <_><internalNodes> 0 -1 159 0.00488299783</internalNodes>
          <leafValues> -0.08551687 0.2718862</leafValues></_>
        <_><internalNodes> 0 -1 160 0.000415205024</internalNodes>
          <leafValues> 0.0882391036 -0.266013801</leafValues></_>
        <_><internalNodes> 0 -1 161 -0.0036514597</internalNodes>
          <leafValues> -0.574759305 0.0376794934</leafValues></_>
        <_><internalNodes> 0 -1 162 -0.00165575277</internalNodes>
          <leafValues> 0.211231709 -0.0986686945</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>50</maxWeakCount>
      <stageThreshold> -2.44889665</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 163 -0.00729879551
            0 -2 164 0.0017651841
            -1 -3 165 0.00315056555</internalNodes>
          <leafValues> -0.490545064 -0.7501387 0.575093985 -0.228981495</leafValues></_>
        <_><internalNodes> 1 2 166 0.00238443352
            0 -2 167 0.00203326996
            -1 -3 168 0.0153358392</internalNodes>
          <leafValues> -0.631100595 -0.173719808 -0.0374272019 0.544917107</leafValues></_>
        <_><internalNodes> 1 2 169 -0.00489641726
            0 -2 170 -5.63263893e-06
            -1 -3 171 0.0366650149</internalNodes>
          <leafValues> -0.145568579 -0.398366332 0.508396626 0.236303434</leafValues></_>
        <_><internalNodes> 1 2 172 -0.0017200252
            0 -2 173 -0.00370433927
            -1 -3 174 -0.000432676636</internalNodes>
          <leafValues> 0.412714839 0.0377697274 -0.306369126 -0.541132331</leafValues></_>
        <_><internalNodes> 1 2 175 0.0207082033
            0 -2 176 0.0678527504
            -1 -3 177 0.00149413664</internalNodes>
          <leafValues> 0.228368908 -0.681976318 -0.502809286 -0.163656414</leafValues></_>
        <_><internalNodes> 1 2 178 0.519006491
            0 -2 179 -0.00346494839
            -1 -3 180 0.0084605515</internalNodes>
          <leafValues> 0.223937258 0.701902509 -0.288451433 -0.195670068</leafValues></_>
        <_><internalNodes> 1 2 181 -0.00105844485
            0 -2 182 -0.0266924948
            -1 -3 183 0.00142390747</internalNodes>
          <leafValues> -0.265122056 -0.14347896 -0.755025268 0.287558705</leafValues></_>
        <_><internalNodes> 1 2 184 -0.0319401324
            0 -2 185 -0.0233989656
            -1 -3 186 -0.000375296921</internalNodes>
          <leafValues> 0.00263877749 0.206738576 -0.752676785 -0.255732358</leafValues></_>
        <_><internalNodes> 1 2 187 -0.00172016211
            0 -2 188 0.109525785
            -1 -3 189 0.00249132887</internalNodes>
          <leafValues> -0.635406494 0.142908275 0.320843071 -0.417341083</leafValues></_>
        <_><internalNodes> 1 2 190 0.000356448814
            0 -2 191 0.000483576674
            -1 -3 192 -0.0101861954</internalNodes>
          <leafValues> -0.380127162 -0.299400121 0.138340712 0.28675586</leafValues></_>
        <_><internalNodes> 1 2 193 0.0022827331
            0 -2 194 -0.00374913216
            -1 -3 195 -0.00094273407</internalNodes>
          <leafValues> -0.0048544798 -0.315569907 -0.466293484 0.29097262</leafValues></_>
        <_><internalNodes> 1 2 196 0.00315696839
            0 -2 197 0.00354677811
            -1 -3 198 0.00157206785</internalNodes>
          <leafValues> -0.300688356 -0.119440652 0.312158734 0.448605865</leafValues></_>
        <_><internalNodes> 1 2 199 0.00154597219
            0 -2 200 -0.00493466482
            -1 -3 201 -0.0480013341</internalNodes>
          <leafValues> -0.564986825 0.0952478051 0.123554699 -0.605775654</leafValues></_>
        <_><internalNodes> 1 2 202 -0.00384601019
            0 -2 203 0.00536387786
            -1 -3 204 0.00179203227</internalNodes>
          <leafValues> -0.920841575 0.111003436 -0.470241636 -0.435762972</leafValues></_>
        <_><internalNodes> 1 2 205 -0.0255388319
            0 -2 206 0.00111051463
            -1 -3 207 0.0164163709</internalNodes>
          <leafValues> 0.401455045 -0.238323331 -0.352752477 0.229334161</leafValues></_>
        <_><internalNodes> 1 2 208 -5.09317033e-06
            0 -2 209 -0.02801577
            -1 -3 210 -0.392996699</internalNodes>
          <leafValues> -0.358833641 0.45479846 0.210097566 -0.290212929</leafValues></_>
        <_><internalNodes> 1 2 211 0.000163837336
            0 -2 212 -0.00549167022
            -1 -3 213 0.0358725786</internalNodes>
          <leafValues> 0.0942934602 0.162749767 -0.383656114 -0.441807717</leafValues></_>
        <_><internalNodes> 1 2 214 -0.0390315354
            0 -2 215 0.0280622765
            -1 -3 216 0.00103465561</internalNodes>
          <leafValues> -0.51937443 -0.0834388509 0.20827733 0.278822631</leafValues></_>
        <_><internalNodes> 1 2 217 0.00180487148
            0 -2 218 0.000823488459
            -1 -3 219 -0.00351058226</internalNodes>
          <leafValues> -0.0684677288 0.241416156 0.31011343 -0.521322846</leafValues></_>
        <_><internalNodes> 1 2 220 -0.00869487971
            0 -2 221 -0.00337855052
            -1 -3 222 -0.000755265355</internalNodes>
          <leafValues> 0.0414183028 0.308889717 -0.448416084 -0.061636813</leafValues></_>
        <_><internalNodes> 1 2 223 0.00226617698
            0 -2 224 -0.00612504408
            -1 -3 225 -0.0844910443</internalNodes>
          <leafValues> -0.680324793 0.4711743 0.0910100266 -0.558841348</leafValues></_>
        <_><internalNodes> 1 2 226 0.00233545527
            0 -2 227 0.00112017058
            -1 -3 228 0.00677945837</internalNodes>
          <leafValues> -0.215310156 0.382677376 0.16427514 -0.621068299</leafValues></_>
        <_><internalNodes> 1 2 229 0.000616040081
            0 -2 230 -0.000644450542
            -1 -3 231 0.100169957</internalNodes>
          <leafValues> -0.427030772 -0.412151843 0.144398257 0.512261033</leafValues></_>
        <_><internalNodes> 1 2 232 -0.00314540882
            0 -2 233 0.0096202977
            -1 -3 234 0.00196325965</internalNodes>
          <leafValues> -0.775603116 -0.0595941581 -0.214103609 0.301685333</leafValues></_>
        <_><internalNodes> 1 2 235 0.0367226899
            0 -2 236 -0.0713129938
            -1 -3 237 0.000564748421</internalNodes>
          <leafValues> 0.245673507 -0.12964195 -0.265279949 0.363059491</leafValues></_>
        <_><internalNodes> 1 2 238 0.0218481198
            0 -2 239 0.0125681981
            -1 -3 240 -0.0082282573</internalNodes>
          <leafValues> 0.103636645 0.0760803297 -0.535024226 -0.700677574</leafValues></_>
        <_><internalNodes> 1 2 241 -0.000438829884
            0 -2 242 0.0018519219
            -1 -3 243 0.00141378865</internalNodes>
          <leafValues> 0.191809297 -0.322994411 -0.355730385 0.144348592</leafValues></_>
        <_><internalNodes> 1 2 244 0.00621688738
            0 -2 245 0.00502858311
            -1 -3 246 0.0827769637</internalNodes>
          <leafValues> 0.0844972208 -0.680017948 -0.595914543 0.0558700152</leafValues></_>
        <_><internalNodes> 1 2 247 0.00161069632
            0 -2 248 0.00220110826
            -1 -3 249 0.00314330868</internalNodes>
          <leafValues> -0.235500276 0.351037621 0.244717345 -0.386415064</leafValues></_>
        <_><internalNodes> 1 2 250 -0.00297270343
            0 -2 251 0.0677535534
            -1 -3 252 0.00384502113</internalNodes>
          <leafValues> -0.580183506 -0.0552056357 -0.00260468386 0.302551895</leafValues></_>
        <_><internalNodes> 1 2 253 -0.00225181505
            0 -2 254 -0.00346583128
            -1 -3 255 0.00439773966</internalNodes>
          <leafValues> -0.62027812 -0.0274147019 0.481684893 -0.640951097</leafValues></_>
        <_><internalNodes> 1 2 256 0.00317443162
            0 -2 257 -0.00232739747
            -1 -3 258 -0.228660479</internalNodes>
          <leafValues> -0.416437119 0.543032706 0.103769675 -0.556319833</leafValues></_>
        <_><internalNodes> 1 2 259 0.0129552335
            0 -2 260 -0.0273049921
            -1 -3 261 -0.0019523073</internalNodes>
          <leafValues> 0.154083148 -0.138654411 -0.200965062 0.392882854</leafValues></_>
        <_><internalNodes> 1 2 262 0.000832391437
            0 -2 263 -0.00178651512
            -1 -3 264 0.0668067634</internalNodes>
          <leafValues> 0.261352748 -0.539036274 -0.080847621 0.460449994</leafValues></_>
        <_><internalNodes> 1 2 265 -0.00611021649
            0 -2 266 0.00349121541
            -1 -3 267 -0.00216302089</internalNodes>
          <leafValues> -0.786430359 -0.338191807 0.0868171826 0.0825991109</leafValues></_>
        <_><internalNodes> 1 2 268 -0.00196091272
            0 -2 269 -0.00214391947
            -1 -3 270 -0.0885025859</internalNodes>
          <leafValues> -0.231801331 0.2425026 0.292490125 -0.186571389</leafValues></_>
        <_><internalNodes> 1 2 271 -0.00618095137
            0 -2 272 -0.222949579
            -1 -3 273 0.00132441148</internalNodes>
          <leafValues> 0.638931215 -0.0555834919 -0.753991783 0.259273708</leafValues></_>
        <_><internalNodes> 1 2 274 -0.000539564528
            0 -2 275 0.0996031463
            -1 -3 276 -0.00200673752</internalNodes>
          <leafValues> -0.466632754 0.313691556 0.487640172 -0.0313548297</leafValues></_>
        <_><internalNodes> 1 2 277 0.0143965892
            0 -2 278 -0.0284204036
            -1 -3 279 -0.0155720115</internalNodes>
          <leafValues> -0.619196057 0.0691075921 0.0727251172 -0.549026668</leafValues></_>
        <_><internalNodes> 1 2 280 0.00114773214
            0 -2 281 0.00102311466
            -1 -3 282 0.00342787988</internalNodes>
          <leafValues> -0.17538242 0.328069597 0.167431101 -0.314628303</leafValues></_>
        <_><internalNodes> 1 2 283 0.00877951458
            0 -2 284 0.122890472
            -1 -3 285 -0.0108311549</internalNodes>
          <leafValues> 0.081420213 -0.149302155 -0.562556922 -0.624863267</leafValues></_>
        <_><internalNodes> 1 2 286 -0.0132994913
            0 -2 287 0.0405717939
            -1 -3 288 -0.0220415816</internalNodes>
          <leafValues> -0.819815516 0.36560154 0.0739192441 -0.0374326967</leafValues></_>
        <_><internalNodes> 1 2 289 -0.00227500405
            0 -2 290 -0.00299901888
            -1 -3 291 0.000358209014</internalNodes>
          <leafValues> -0.150747299 0.157526895 -0.586019993 -0.204549864</leafValues></_>
        <_><internalNodes> 1 2 292 -0.000588851981
            0 -2 293 1.90809369e-05
            -1 -3 294 -0.00185403787</internalNodes>
          <leafValues> -0.117053419 0.0797521248 0.234244034 -0.348267913</leafValues></_>
        <_><internalNodes> 1 2 295 0.00209920108
            0 -2 296 0.0106175989
            -1 -3 297 0.0236742273</internalNodes>
          <leafValues> 0.0852309689 -0.735491633 -0.299284399 -0.200320274</leafValues></_>
        <_><internalNodes> 1 2 298 0.00156318396
            0 -2 299 -0.0013674004
            -1 -3 300 0.00202889182</internalNodes>
          <leafValues> 0.306082636 0.389773011 -0.115795687 -0.472770244</leafValues></_>
        <_><internalNodes> 1 2 301 2.81529501e-05
            0 -2 302 0.00080933515
            -1 -3 303 -0.00685814768</internalNodes>
          <leafValues> -0.40015012 -0.409691781 0.0137793059 0.165638715</leafValues></_>
        <_><internalNodes> 1 2 304 -0.00202906877
            0 -2 305 0.0569943339
            -1 -3 306 0.00139621645</internalNodes>
          <leafValues> -0.477344722 0.113117047 0.32564953 -0.224283442</leafValues></_>
        <_><internalNodes> 1 2 307 -0.00309003238
            0 -2 308 0.00271187536
            -1 -3 309 -0.000295907259</internalNodes>
          <leafValues> -0.696426392 -0.165139049 -0.186930865 0.119946085</leafValues></_>
        <_><internalNodes> 1 2 310 -0.000890517607
            0 -2 311 0.00359485298
            -1 -3 312 -0.000650784932</internalNodes>
          <leafValues> -0.0303623006 0.150316149 0.428581893 -0.185546502</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>64</maxWeakCount>
      <stageThreshold> -2.24116993</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 313 0.0346716568
            0 -2 314 0.0069768168
            -1 -3 315 0.0057586655</internalNodes>
          <leafValues> -0.649836242 -0.362912834 -0.129582614 0.628881037</leafValues></_>
        <_><internalNodes> 1 2 316 0.00628449023
            0 -2 317 0.0222115368
            -1 -3 318 0.00578455627</internalNodes>
          <leafValues> -0.686234891 -0.221447304 -0.244874597 0.446036279</leafValues></_>
        <_><internalNodes> 1 2 319 0.00557521172
            0 -2 320 -0.00163283292
            -1 -3 321 -0.0600057989</internalNodes>
          <leafValues> 0.00517089432 0.565566301 -0.491201401 -0.0145581961</leafValues></_>
        <_><internalNodes> 1 2 322 0.0803579688
            0 -2 323 -0.04446356
            -1 -3 324 -0.0153313577</internalNodes>
          <leafValues> 0.403234512 -0.320874095 -0.253549427 0.551161408</leafValues></_>
        <_><internalNodes> 1 2 325 -0.00409215689
            0 -2 326 0.00169859827
            -1 -3 327 -0.000821057707</internalNodes>
          <leafValues> -0.350790679 -0.763660073 0.279280871 -0.20220162</leafValues></_>
        <_><internalNodes> 1 2 328 -0.000167191029
            0 -2 329 -0.376581967
            -1 -3 330 0.00656214729</internalNodes>
          <leafValues> 0.163797572 0.181328669 -0.634688795 -0.357033193</leafValues></_>
        <_><internalNodes> 1 2 331 0.000431760214
            0 -2 332 0.00333238021
            -1 -3 333 -0.000598797575</internalNodes>
          <leafValues> -0.397647619 -0.300840169 0.114990331 0.25832966</leafValues></_>
        <_><internalNodes> 1 2 334 -0.00129805319
            0 -2 335 0.0104292482
            -1 -3 336 2.3432076e-06</internalNodes>
          <leafValues> -0.52005136 -0.218181342 0.0203193985 0.240625396</leafValues></_>
        <_><internalNodes> 1 2 337 0.00145842135
            0 -2 338 -0.0560188964
            -1 -3 339 -0.192814201</internalNodes>
          <leafValues> -0.379343033 0.394515812 0.177027971 -0.446480155</leafValues></_>
        <_><internalNodes> 1 2 340 -0.00147875957
            0 -2 341 -0.00058874255
            -1 -3 342 0.0026816465</internalNodes>
          <leafValues> -0.255996108 -0.340701193 0.330751985 0.113934405</leafValues></_>
        <_><internalNodes> 1 2 343 0.00280788448
            0 -2 344 -0.00137565751
            -1 -3 345 -0.347546309</internalNodes>
          <leafValues> 0.310612649 0.00172305247 -0.0863585174 -0.584800482</leafValues></_>
        <_><internalNodes> 1 2 346 0.0624534488
            0 -2 347 0.0344418287
            -1 -3 348 -0.00252576917</internalNodes>
          <leafValues> 0.141920805 -0.19850792 -0.440857738 -0.615073681</leafValues></_>
        <_><internalNodes> 1 2 349 -0.00154364295
            0 -2 350 -0.00368571002
            -1 -3 351 0.000209012069</internalNodes>
          <leafValues> -0.564858317 -0.457110673 0.275243849 0.0472748056</leafValues></_>
        <_><internalNodes> 1 2 352 0.000953962095
            0 -2 353 0.0381266773
            -1 -3 354 0.0770637989</internalNodes>
          <leafValues> 0.136591092 -0.666397572 -0.315780461 0.13491641</leafValues></_>
        <_><internalNodes> 1 2 355 0.00206367578
            0 -2 356 0.00150825642
            -1 -3 357 -0.0171273425</internalNodes>
          <leafValues> -0.0500790812 -0.185152799 0.322158635 -0.628449976</leafValues></_>
        <_><internalNodes> 1 2 358 -0.00613864698
            0 -2 359 -0.00524488278
            -1 -3 360 0.00456016511</internalNodes>
          <leafValues> 0.191111758 0.104682602 -0.571181476 -0.533793092</leafValues></_>
        <_><internalNodes> 1 2 361 0.00489747711
            0 -2 362 -0.00274316221
            -1 -3 363 0.00267941132</internalNodes>
          <leafValues> 0.205066279 -0.169772774 -0.179535523 0.466883391</leafValues></_>
        <_><internalNodes> 1 2 364 0.005064914
            0 -2 365 -0.00175304525
            -1 -3 366 0.121686935</internalNodes>
          <leafValues> -0.30103296 -0.784384549 0.130450204 -0.276259154</leafValues></_>
        <_><internalNodes> 1 2 367 -0.0036150245
            0 -2 368 0.0588932633
            -1 -3 369 0.00481675379</internalNodes>
          <leafValues> -0.516294479 0.103659913 -0.0300220978 -0.477191806</leafValues></_>
        <_><internalNodes> 1 2 370 -0.00200658338
            0 -2 371 0.0611448288
            -1 -3 372 -0.0860125571</internalNodes>
          <leafValues> -0.561614156 0.401663899 0.0291945972 -0.022745762</leafValues></_>
        <_><internalNodes> 1 2 373 -0.0320747346
            0 -2 374 -0.000405579805
            -1 -3 375 -0.059033066</internalNodes>
          <leafValues> 0.406993061 0.157818839 -0.10297709 -0.224781618</leafValues></_>
        <_><internalNodes> 1 2 376 0.000657600351
            0 -2 377 -0.0111978296
            -1 -3 378 -0.00203997269</internalNodes>
          <leafValues> 0.415856093 0.172356084 -0.438998908 -0.1968804</leafValues></_>
        <_><internalNodes> 1 2 379 -0.0190091953
            0 -2 380 0.00302129332
            -1 -3 381 0.00396662205</internalNodes>
          <leafValues> -0.587717652 0.0723863244 0.299528033 -0.658329129</leafValues></_>
        <_><internalNodes> 1 2 382 -0.00120080169
            0 -2 383 -0.00284825172
            -1 -3 384 0.0011460036</internalNodes>
          <leafValues> -0.465026438 -0.249173343 0.287808269 0.238607153</leafValues></_>
        <_><internalNodes> 1 2 385 0.00256408472
            0 -2 386 -0.0991664529
            -1 -3 387 0.198075533</internalNodes>
          <leafValues> -0.461429626 -0.58164525 0.096683763 -0.114819564</leafValues></_>
        <_><internalNodes> 1 2 388 -0.00111499336
            0 -2 389 -0.000701142941
            -1 -3 390 -0.00125970785</internalNodes>
          <leafValues> -0.247922838 0.209803343 0.313379526 -0.222418308</leafValues></_>
        <_><internalNodes> 1 2 391 0.00246180221
            0 -2 392 3.29734758e-05
            -1 -3 393 0.00198447146</internalNodes>
          <leafValues> -0.268107206 0.457695514 0.0529258959 -0.0797434002</leafValues></_>
        <_><internalNodes> 1 2 394 0.00517912023
            0 -2 395 0.00389730558
            -1 -3 396 -0.0396740437</internalNodes>
          <leafValues> 0.0875882506 -0.0908290893 -0.535305262 -0.765985608</leafValues></_>
        <_><internalNodes> 1 2 397 0.000430233777
            0 -2 398 -0.00162153086
            -1 -3 399 -0.0160573609</internalNodes>
          <leafValues> -0.377779573 0.168959424 0.134243727 -0.349475026</leafValues></_>
        <_><internalNodes> 1 2 400 -0.00326653384
            0 -2 401 0.0259272307
            -1 -3 402 0.0014240602</internalNodes>
          <leafValues> -0.803017735 -0.0508290604 -0.308612406 0.278427362</leafValues></_>
        <_><internalNodes> 1 2 403 0.0188409165
            0 -2 404 0.00265599042
            -1 -3 405 -0.142170057</internalNodes>
          <leafValues> -0.0901887342 0.787637472 0.205332637 -0.618871272</leafValues></_>
        <_><internalNodes> 1 2 406 0.00358519144
            0 -2 407 -0.00461695716
            -1 -3 408 -0.00418126397</internalNodes>
          <leafValues> -0.481954396 0.113093026 0.0782454237 -0.601293504</leafValues></_>
        <_><internalNodes> 1 2 409 0.00128736347
            0 -2 410 -0.00336931646
            -1 -3 411 0.00362151489</internalNodes>
          <leafValues> 0.0753105283 0.346071601 -0.271454751 -0.332834959</leafValues></_>
        <_><internalNodes> 1 2 412 -0.008022286
            0 -2 413 0.0525687635
            -1 -3 414 0.00357699208</internalNodes>
          <leafValues> -0.512039423 0.0950387493 0.310729891 -0.420143515</leafValues></_>
        <_><internalNodes> 1 2 415 0.0203212276
            0 -2 416 -0.00159326103
            -1 -3 417 0.00360188168</internalNodes>
          <leafValues> -0.275322825 -0.648091912 0.101456113 -0.129689544</leafValues></_>
        <_><internalNodes> 1 2 418 0.035175398
            0 -2 419 -0.0432997644
            -1 -3 420 -0.00371160731</internalNodes>
          <leafValues> 0.262416929 -0.0317385532 -0.053544078 -0.714609563</leafValues></_>
        <_><internalNodes> 1 2 421 0.0338975787
            0 -2 422 -0.000819090754
            -1 -3 423 0.00152024627</internalNodes>
          <leafValues> 0.08776436 0.317567825 -0.274357408 -0.19851616</leafValues></_>
        <_><internalNodes> 1 2 424 0.00464018434
            0 -2 425 -0.0834540576
            -1 -3 426 0.00517760403</internalNodes>
          <leafValues> -0.511975169 -0.553340435 0.0768354163 0.0843310058</leafValues></_>
        <_><internalNodes> 1 2 427 -0.00293697789
            0 -2 428 -0.0319440067
            -1 -3 429 0.00459142216</internalNodes>
          <leafValues> 0.660263002 -0.219812766 0.127116993 0.127804056</leafValues></_>
        <_><internalNodes> 1 2 430 0.003327718
            0 -2 431 0.00223765709
            -1 -3 432 0.00222067162</internalNodes>
          <leafValues> -0.0115970848 -0.565738797 0.376662552 0.0953693241</leafValues></_>
        <_><internalNodes> 1 2 433 -0.00275303051
            0 -2 434 -0.0163164027
            -1 -3 435 0.001199672</internalNodes>
          <leafValues> -0.223032922 -0.186603844 0.335856467 0.174136579</leafValues></_>
        <_><internalNodes> 1 2 436 -0.00399335474
            0 -2 437 0.0143364668
            -1 -3 438 0.00260629412</internalNodes>
          <leafValues> -0.76683104 0.0709200576 -0.0506799407 -0.475485116</leafValues></_>
        <_><internalNodes> 1 2 439 0.00241107866
            0 -2 440 0.000387557782
            -1 -3 441 -0.0518815219</internalNodes>
          <leafValues> 0.136357456 0.0397144631 -0.228763834 -0.472699195</leafValues></_>
        <_><internalNodes> 1 2 442 -8.79704021e-06
            0 -2 443 -0.00161884306
            -1 -3 444 -0.000641796272</internalNodes>
          <leafValues> -0.281066775 0.0783230141 0.182053193 -0.267417163</leafValues></_>
        <_><internalNodes> 1 2 445 0.0156139582
            0 -2 446 -0.00597446412
            -1 -3 447 -0.00902479328</internalNodes>
          <leafValues> -0.179041758 0.174287111 0.137895986 -0.543472826</leafValues></_>
        <_><internalNodes> 1 2 448 0.0037845131
            0 -2 449 0.00632894039
            -1 -3 450 -0.151637897</internalNodes>
          <leafValues> -0.030590618 0.349248379 0.323875487 -0.623471081</leafValues></_>
        <_><internalNodes> 1 2 451 -0.00110772997
            0 -2 452 0.00166641222
            -1 -3 453 0.00530855358</internalNodes>
          <leafValues> 0.379517496 -0.00198727637 -0.392252207 -0.427529275</leafValues></_>
        <_><internalNodes> 1 2 454 0.00172779663
            0 -2 455 -0.00995802879
            -1 -3 456 -0.00530405436</internalNodes>
          <leafValues> 0.413694412 0.274386972 -0.00482818997 -0.518541396</leafValues></_>
        <_><internalNodes> 1 2 457 0.0198521614
            0 -2 458 3.74894589e-05
            -1 -3 459 0.00476740859</internalNodes>
          <leafValues> -0.295831442 0.282001227 0.0209500324 -0.475170821</leafValues></_>
        <_><internalNodes> 1 2 460 0.00155842677
            0 -2 461 0.0050162226
            -1 -3 462 -0.00122087263</internalNodes>
          <leafValues> -0.309987009 -0.645206869 0.153372005 0.116391152</leafValues></_>
        <_><internalNodes> 1 2 463 -3.23425047e-05
            0 -2 464 0.211568952
            -1 -3 465 -0.00129962899</internalNodes>
          <leafValues> -0.00539517496 0.10774342 0.362733841 -0.323741317</leafValues></_>
        <_><internalNodes> 1 2 466 -0.0114017762
            0 -2 467 -0.0530251078
            -1 -3 468 3.0358322e-05</internalNodes>
          <leafValues> 0.229482457 -0.264683515 -0.552329957 0.0988431722</leafValues></_>
        <_><internalNodes> 1 2 469 -0.00283803698
            0 -2 470 0.0343049094
            -1 -3 471 0.00168632716</internalNodes>
          <leafValues> -0.654848516 -0.0589696094 0.137726933 0.218767032</leafValues></_>
        <_><internalNodes> 1 2 472 0.000538485125
            0 -2 473 -0.00289285555
            -1 -3 474 -0.0409073271</internalNodes>
          <leafValues> 0.270775229 0.518825352 -0.0298317354 -0.346298337</leafValues></_>
        <_><internalNodes> 1 2 475 -0.0418247581
            0 -2 476 -0.00314855948
            -1 -3 477 6.23054802e-06</internalNodes>
          <leafValues> 0.590683281 -0.2206631 0.0656362846 0.0651453957</leafValues></_>
        <_><internalNodes> 1 2 478 -0.278529257
            0 -2 479 -0.00114373676
            -1 -3 480 0.0115148947</internalNodes>
          <leafValues> 0.403238744 -0.196788639 -0.319417775 0.0976368785</leafValues></_>
        <_><internalNodes> 1 2 481 -0.00129945297
            0 -2 482 -0.00143227726
            -1 -3 483 0.000580741093</internalNodes>
          <leafValues> -0.253254831 -0.248388663 0.320380926 0.0859405249</leafValues></_>
        <_><internalNodes> 1 2 484 0.00653689168
            0 -2 485 0.00230577495
            -1 -3 486 -0.00386010623</internalNodes>
          <leafValues> 0.0724844709 0.494831234 -0.359073609 -0.648384511</leafValues></_>
        <_><internalNodes> 1 2 487 -0.011705827
            0 -2 488 0.0464784056
            -1 -3 489 0.000844232738</internalNodes>
          <leafValues> 0.293793142 -0.187222645 -0.646911323 0.126389429</leafValues></_>
        <_><internalNodes> 1 2 490 -0.00755137391
            0 -2 491 0.238772392
            -1 -3 492 0.0022859741</internalNodes>
          <leafValues> -0.526927471 0.0954732671 0.513987303 -0.246850446</leafValues></_>
        <_><internalNodes> 1 2 493 0.0131846964
            0 -2 494 -0.0751795173
            -1 -3 495 -0.0579033196</internalNodes>
          <leafValues> 0.324621409 0.0699661002 -0.0149668222 -0.491516113</leafValues></_>
        <_><internalNodes> 1 2 496 0.0184379891
            0 -2 497 -0.000894367695
            -1 -3 498 0.0168030187</internalNodes>
          <leafValues> -0.278351188 -0.0224285554 0.0216800943 0.595558882</leafValues></_>
        <_><internalNodes> 1 2 499 -0.000796021894
            0 -2 500 0.00350465812
            -1 -3 501 -0.0015742844</internalNodes>
          <leafValues> -0.143070802 0.394603491 -0.595974565 0.0120756235</leafValues></_>
        <_><internalNodes> 1 2 502 0.000399567187
            0 -2 503 -0.000207419973
            -1 -3 504 0.0206728801</internalNodes>
          <leafValues> 0.223704293 -0.396243632 -0.0456936695 0.180959702</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>93</maxWeakCount>
      <stageThreshold> -2.1611979</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 505 0.0998310447
            0 -2 506 0.0122963563
            -1 -3 507 0.00722210109</internalNodes>
          <leafValues> -0.59787029 -0.317667603 -0.131873965 0.554791272</leafValues></_>
        <_><internalNodes> 1 2 508 0.00256822444
            0 -2 509 0.00282790698
            -1 -3 510 0.00808514655</internalNodes>
          <leafValues> -0.615061224 -0.15098241 -0.08088056 0.471690983</leafValues></_>
        <_><internalNodes> 1 2 511 0.0234777927
            0 -2 512 0.0257317722
            -1 -3 513 0.0143990368</internalNodes>
          <leafValues> -0.48438412 0.288307458 0.234732598 -0.377924651</leafValues></_>
        <_><internalNodes> 1 2 514 0.0281722546
            0 -2 515 -0.192364514
            -1 -3 516 0.00447498262</internalNodes>
          <leafValues> 0.256151736 -0.194819018 -0.313569248 0.393393427</leafValues></_>
        <_><internalNodes> 1 2 517 0.0099182874
            0 -2 518 0.0152541548
            -1 -3 519 -0.00625964999</internalNodes>
          <leafValues> -0.474358469 0.351122439 -0.0417638645 -0.119647004</leafValues></_>
        <_><internalNodes> 1 2 520 -0.000746308826
            0 -2 521 0.00439764094
            -1 -3 522 0.000413162634</internalNodes>
          <leafValues> -0.547684431 -0.12097428 0.16606462 0.294655204</leafValues></_>
        <_><internalNodes> 1 2 523 -0.000163935125
            0 -2 524 0.00396244973
            -1 -3 525 0.0707157478</internalNodes>
          <leafValues> 0.215901703 -0.235473737 -0.293405473 -0.707202137</leafValues></_>
        <_><internalNodes> 1 2 526 -0.000269349664
            0 -2 527 -0.0182607956
            -1 -3 528 -0.000669468194</internalNodes>
          <leafValues> -0.381738603 -0.0769929513 0.193693727 -0.454108775</leafValues></_>
        <_><internalNodes> 1 2 529 -0.00141364057
            0 -2 530 -0.00571756251
            -1 -3 531 0.00343937147</internalNodes>
          <leafValues> -0.334618211 -0.266889572 0.349594533 0.262917012</leafValues></_>
        <_><internalNodes> 1 2 532 -0.00143388472
            0 -2 533 0.00139023364
            -1 -3 534 0.000849709846</internalNodes>
          <leafValues> -0.613938868 -0.0959962904 -0.198990747 0.261198014</leafValues></_>
        <_><internalNodes> 1 2 535 -0.00808868371
            0 -2 536 -0.00310603064
            -1 -3 537 -0.00622284412</internalNodes>
          <leafValues> 0.11532253 -0.310865939 -0.613389671 0.135365084</leafValues></_>
        <_><internalNodes> 1 2 538 0.027796112
            0 -2 539 0.000198848546
            -1 -3 540 0.271383882</internalNodes>
          <leafValues> 0.166832507 -0.483399361 -0.262149334 0.233963639</leafValues></_>
        <_><internalNodes> 1 2 541 0.00182608701
            0 -2 542 -0.00196714606
            -1 -3 543 0.0289823413</internalNodes>
          <leafValues> -0.394005388 -0.664468765 0.0954773277 -0.134345651</leafValues></_>
        <_><internalNodes> 1 2 544 0.000810584053
            0 -2 545 0.0210276246
            -1 -3 546 -0.00355669856</internalNodes>
          <leafValues> -0.462144643 0.300152361 0.261971742 -0.046251446</leafValues></_>
        <_><internalNodes> 1 2 547 0.00599397253
            0 -2 548 0.0119146854
            -1 -3 549 -0.124959022</internalNodes>
          <leafValues> -0.104622506 -0.0259494111 0.215228647 -0.649065733</leafValues></_>
        <_><internalNodes> 1 2 550 -0.00399612449
            0 -2 551 -0.367787808
            -1 -3 552 -0.00252637826</internalNodes>
          <leafValues> 0.0337829441 0.292717338 -0.595812261 -0.0457220785</leafValues></_>
        <_><internalNodes> 1 2 553 -0.00150131527
            0 -2 554 -0.0168480873
            -1 -3 555 -0.00229293853</internalNodes>
          <leafValues> 0.128001392 0.271658987 -0.523896277 -0.0580691956</leafValues></_>
        <_><internalNodes> 1 2 556 -0.0490420982
            0 -2 557 -0.020415619
            -1 -3 558 -0.000261601061</internalNodes>
          <leafValues> -0.731888354 -0.210237741 -0.216966555 0.1352254</leafValues></_>
        <_><internalNodes> 1 2 559 0.040463537
            0 -2 560 -0.00420718081
            -1 -3 561 0.0220236555</internalNodes>
          <leafValues> -0.311453909 -0.523015797 0.11996638 0.00360652828</leafValues></_>
        <_><internalNodes> 1 2 562 -0.00113914162
            0 -2 563 0.00200625509
            -1 -3 564 -0.00264912099</internalNodes>
          <leafValues> 0.266604662 0.315967798 -0.240112215 -0.220814764</leafValues></_>
        <_><internalNodes> 1 2 565 0.00278989226
            0 -2 566 -0.00667367689
            -1 -3 567 -0.0346980542</internalNodes>
          <leafValues> -0.436614871 -0.120196126 0.0983376727 -0.549530327</leafValues></_>
        <_><internalNodes> 1 2 568 -0.00198670477
            0 -2 569 0.0714498162
            -1 -3 570 -0.000398220494</internalNodes>
          <leafValues> -0.56720072 0.228590637 0.234109789 -0.0736535341</leafValues></_>
        <_><internalNodes> 1 2 571 -0.014905408
            0 -2 572 0.0251914039
            -1 -3 573 0.0015474353</internalNodes>
          <leafValues> -0.597747386 -0.0557363294 0.0779931098 0.2661075</leafValues></_>
        <_><internalNodes> 1 2 574 0.00582601875
            0 -2 575 0.0762854367
            -1 -3 576 0.00482538342</internalNodes>
          <leafValues> -0.0714986324 0.279159963 -0.576715648 -0.239342079</leafValues></_>
        <_><internalNodes> 1 2 577 0.00426301453
            0 -2 578 0.00155382231
            -1 -3 579 -0.00668362528</internalNodes>
          <leafValues> -0.116148949 -0.337590605 0.163233221 -0.786109209</leafValues></_>
        <_><internalNodes> 1 2 580 -0.00344989449
            0 -2 581 0.179077595
            -1 -3 582 0.00449086353</internalNodes>
          <leafValues> -0.50276643 0.0695835203 0.306623697 -0.53543961</leafValues></_>
        <_><internalNodes> 1 2 583 0.00196260214
            0 -2 584 0.00181610882
            -1 -3 585 -0.00112320716</internalNodes>
          <leafValues> -0.126600489 -0.573191702 0.224464625 0.348700941</leafValues></_>
        <_><internalNodes> 1 2 586 0.00220114645
            0 -2 587 0.00470684189
            -1 -3 588 -0.015257597</internalNodes>
          <leafValues> 0.0863053203 0.0514506511 -0.471021861 -0.489501059</leafValues></_>
        <_><internalNodes> 1 2 589 0.00230560824
            0 -2 590 0.000501910225
            -1 -3 591 0.00431044213</internalNodes>
          <leafValues> -0.250782907 0.280418038 0.0497019589 -0.368641824</leafValues></_>
        <_><internalNodes> 1 2 592 0.00149276946
            0 -2 593 -0.003604725
            -1 -3 594 0.00276925601</internalNodes>
          <leafValues> -0.283570677 -0.30500254 0.107379407 -0.81701839</leafValues></_>
        <_><internalNodes> 1 2 595 2.38213688e-05
            0 -2 596 -0.0209964216
            -1 -3 597 -0.000800610054</internalNodes>
          <leafValues> 0.159824446 -0.216035217 -0.270565987 0.185421735</leafValues></_>
        <_><internalNodes> 1 2 598 -0.00678608194
            0 -2 599 -0.00760830566
            -1 -3 600 0.000375232194</internalNodes>
          <leafValues> 0.00616508489 0.111619219 -0.455265373 -0.271764904</leafValues></_>
        <_><internalNodes> 1 2 601 0.00121365441
            0 -2 602 0.00455470011
            -1 -3 603 0.0346108824</internalNodes>
          <leafValues> -0.191300467 0.223922074 0.234070718 -0.580751777</leafValues></_>
        <_><internalNodes> 1 2 604 0.00455036759
            0 -2 605 -0.000212291256
            -1 -3 606 -0.0194915459</internalNodes>
          <leafValues> 0.10576424 -0.0409030765 -0.210950181 -0.656758368</leafValues></_>
        <_><internalNodes> 1 2 607 -0.00573534984
            0 -2 608 0.00461433083
            -1 -3 609 -0.0309127867</internalNodes>
          <leafValues> -0.693990707 0.309744954 -0.176170513 -0.0412181504</leafValues></_>
        <_><internalNodes> 1 2 610 0.016399622
            0 -2 611 0.000383201521
            -1 -3 612 -0.0147234499</internalNodes>
          <leafValues> -0.182851076 0.449596822 0.104845226 0.0685474575</leafValues></_>
        <_><internalNodes> 1 2 613 0.000625279732
            0 -2 614 0.00114770234
            -1 -3 615 0.00344239175</internalNodes>
          <leafValues> -0.196718201 0.284538358 0.227809489 -0.217597336</leafValues></_>
        <_><internalNodes> 1 2 616 0.0166665316
            0 -2 617 -0.0824868381
            -1 -3 618 -0.183614433</internalNodes>
          <leafValues> 0.249283627 0.484607249 -0.190591037 0.0603013188</leafValues></_>
        <_><internalNodes> 1 2 619 -0.00370368827
            0 -2 620 0.059084937
            -1 -3 621 0.0026061777</internalNodes>
          <leafValues> -0.594768286 -0.0393099375 -0.0989652947 0.248352319</leafValues></_>
        <_><internalNodes> 1 2 622 0.000476052985
            0 -2 623 -0.00334286876
            -1 -3 624 0.00274414569</internalNodes>
          <leafValues> -0.436537117 -0.398851871 0.0842979401 0.124683365</leafValues></_>
        <_><internalNodes> 1 2 625 -0.00127248093
            0 -2 626 0.00465770066
            -1 -3 627 0.00195259601</internalNodes>
          <leafValues> 0.287765145 -0.140189767 -0.226057574 0.338207394</leafValues></_>
        <_><internalNodes> 1 2 628 0.00364819635
            0 -2 629 -0.0200240593
            -1 -3 630 -0.0342580751</internalNodes>
          <leafValues> -0.377452999 0.211103484 0.0761830434 -0.500634491</leafValues></_>
        <_><internalNodes> 1 2 631 -0.00106120575
            0 -2 632 0.0675275028
            -1 -3 633 0.00865805894</internalNodes>
          <leafValues> -0.463734478 0.0769276917 0.307065606 -0.314400554</leafValues></_>
        <_><internalNodes> 1 2 634 -8.44616443e-06
            0 -2 635 -0.000706181861
            -1 -3 636 0.00686104596</internalNodes>
          <leafValues> -0.263007492 -0.0785435289 0.169256106 -0.546704471</leafValues></_>
        <_><internalNodes> 1 2 637 0.00113692414
            0 -2 638 -0.00297812931
            -1 -3 639 0.00317259692</internalNodes>
          <leafValues> 0.110429406 0.323315293 -0.224763617 -0.404549003</leafValues></_>
        <_><internalNodes> 1 2 640 0.215475619
            0 -2 641 0.00201090798
            -1 -3 642 -0.023689121</internalNodes>
          <leafValues> -0.160791293 0.522334695 0.102070093 -0.106727123</leafValues></_>
        <_><internalNodes> 1 2 643 0.0131367221
            0 -2 644 0.000922385603
            -1 -3 645 0.00106429681</internalNodes>
          <leafValues> -0.181127861 0.514319956 0.0726283938 -0.228862122</leafValues></_>
        <_><internalNodes> 1 2 646 0.0019247001
            0 -2 647 -0.00133423042
            -1 -3 648 -0.214206666</internalNodes>
          <leafValues> 0.217604041 0.358325392 -0.044650849 -0.361323833</leafValues></_>
        <_><internalNodes> 1 2 649 0.00272504892
            0 -2 650 -0.00382360909
            -1 -3 651 0.00508289319</internalNodes>
          <leafValues> -0.366487384 -0.558209956 0.0842420906 -0.00717356475</leafValues></_>
        <_><internalNodes> 1 2 652 -0.00153288245
            0 -2 653 -0.0536297709
            -1 -3 654 -0.000398913864</internalNodes>
          <leafValues> -0.29758805 0.159727722 0.284847021 -0.234605789</leafValues></_>
        <_><internalNodes> 1 2 655 0.000341795385
            0 -2 656 -0.0149646625
            -1 -3 657 0.00322754495</internalNodes>
          <leafValues> 0.335000783 0.10850101 -0.266394526 -0.435467482</leafValues></_>
        <_><internalNodes> 1 2 658 -0.00608843192
            0 -2 659 -0.033461377
            -1 -3 660 -0.00199715048</internalNodes>
          <leafValues> 0.0236740857 0.345895529 -0.634228945 -0.0191023126</leafValues></_>
        <_><internalNodes> 1 2 661 -0.00149626844
            0 -2 662 -0.0233567432
            -1 -3 663 -0.00695507787</internalNodes>
          <leafValues> 0.331484437 -0.361812264 -0.732239544 0.0551299341</leafValues></_>
        <_><internalNodes> 1 2 664 0.00297008455
            0 -2 665 0.00122329593
            -1 -3 666 -0.00571948197</internalNodes>
          <leafValues> -0.140808955 -0.397877067 0.117461748 0.427521914</leafValues></_>
        <_><internalNodes> 1 2 667 -0.00168345496
            0 -2 668 0.00233500078
            -1 -3 669 -0.00178562291</internalNodes>
          <leafValues> -0.0167503897 0.307458878 0.366829664 -0.153079301</leafValues></_>
        <_><internalNodes> 1 2 670 -0.00300823431
            0 -2 671 0.0121440217
            -1 -3 672 0.00141864736</internalNodes>
          <leafValues> -0.596609652 0.0958952084 -0.134343535 -0.258913934</leafValues></_>
        <_><internalNodes> 1 2 673 0.00101052597
            0 -2 674 -0.000822484493
            -1 -3 675 0.0296267718</internalNodes>
          <leafValues> 0.126319841 -0.364598721 -0.179325879 0.27057901</leafValues></_>
        <_><internalNodes> 1 2 676 0.00604195148
            0 -2 677 -0.100088626
            -1 -3 678 0.00838796794</internalNodes>
          <leafValues> -0.449896127 -0.625078261 0.0579338931 0.212094858</leafValues></_>
        <_><internalNodes> 1 2 679 -0.0153127834
            0 -2 680 0.00502017885
            -1 -3 681 0.162801176</internalNodes>
          <leafValues> 0.0494857617 -0.0335719623 0.560301542 -0.7359972</leafValues></_>
        <_><internalNodes> 1 2 682 -0.00166371232
            0 -2 683 -0.00263091177
            -1 -3 684 0.000638741069</internalNodes>
          <leafValues> -0.033331953 -0.0485196896 -0.754796565 0.204192266</leafValues></_>
        <_><internalNodes> 1 2 685 0.00144072901
            0 -2 686 -0.00203026459
            -1 -3 687 -0.0183322132</internalNodes>
          <leafValues> 0.150767773 0.270341635 -0.0844989792 -0.374234021</leafValues></_>
        <_><internalNodes> 1 2 688 -0.000820398331
            0 -2 689 0.026365906
            -1 -3 690 -0.000877948478</internalNodes>
          <leafValues> 0.182017669 0.109506294 -0.220710099 -0.288682193</leafValues></_>
        <_><internalNodes> 1 2 691 0.465000272
            0 -2 692 0.0599591136
            -1 -3 693 -0.00165702775</internalNodes>
          <leafValues> -0.112219043 0.648185313 0.169017598 -0.0998680592</leafValues></_>
        <_><internalNodes> 1 2 694 -0.00122421375
            0 -2 695 0.116616666
            -1 -3 696 -0.000857777894</internalNodes>
          <leafValues> -0.496558487 0.201736137 0.149088159 -0.0405080952</leafValues></_>
        <_><internalNodes> 1 2 697 -0.014396986
            0 -2 698 0.0854119062
            -1 -3 699 0.280497849</internalNodes>
          <leafValues> -0.64417541 0.0596938021 -0.0619065985 -0.386845052</leafValues></_>
        <_><internalNodes> 1 2 700 -0.00154026225
            0 -2 701 -0.00800429285
            -1 -3 702 -0.00656768121</internalNodes>
          <leafValues> 0.0996805951 0.224644184 -0.452894062 -0.0330068953</leafValues></_>
        <_><internalNodes> 1 2 703 0.0233042836
            0 -2 704 -0.00113528781
            -1 -3 705 0.0170380622</internalNodes>
          <leafValues> 0.0972243175 0.291479468 -0.201270431 -0.284561008</leafValues></_>
        <_><internalNodes> 1 2 706 2.77720392e-06
            0 -2 707 0.000446605496
            -1 -3 708 0.000695262104</internalNodes>
          <leafValues> -0.273945928 0.142359242 0.114197977 -0.212439016</leafValues></_>
        <_><internalNodes> 1 2 709 0.00952675939
            0 -2 710 -0.0106257126
            -1 -3 711 -0.000360794365</internalNodes>
          <leafValues> 0.400865614 0.302692831 -0.105627552 -0.190817684</leafValues></_>
        <_><internalNodes> 1 2 712 0.000242075883
            0 -2 713 -0.000360547332
            -1 -3 714 -0.00013045501</internalNodes>
          <leafValues> 0.162686512 -0.171702757 -0.151537985 0.292172253</leafValues></_>
        <_><internalNodes> 1 2 715 0.00331933796
            0 -2 716 -0.00194488745
            -1 -3 717 -0.0794660598</internalNodes>
          <leafValues> -0.196146563 0.727205336 0.091460146 -0.43295905</leafValues></_>
        <_><internalNodes> 1 2 718 -0.000295856968
            0 -2 719 -0.049196586
            -1 -3 720 -0.0185535587</internalNodes>
          <leafValues> 0.491456091 0.399117917 -0.227742448 0.0197794102</leafValues></_>
        <_><internalNodes> 1 2 721 -0.00653788541
            0 -2 722 0.0209458768
            -1 -3 723 0.00175003335</internalNodes>
          <leafValues> -0.570892692 0.066716589 0.0279317852 -0.322551161</leafValues></_>
        <_><internalNodes> 1 2 724 -0.00104186917
            0 -2 725 -0.00208117068
            -1 -3 726 0.00195370056</internalNodes>
          <leafValues> -0.260896385 -0.123042583 0.325065672 0.156118438</leafValues></_>
        <_><internalNodes> 1 2 727 -0.00291703455
            0 -2 728 0.00362305343
            -1 -3 729 -0.000384661369</internalNodes>
          <leafValues> -0.0884267911 -0.26671198 0.590398729 0.0219558496</leafValues></_>
        <_><internalNodes> 1 2 730 0.00307495706
            0 -2 731 0.0489684939
            -1 -3 732 -0.0500103645</internalNodes>
          <leafValues> -0.0122430371 0.421834916 0.26737234 -0.409408152</leafValues></_>
        <_><internalNodes> 1 2 733 0.00298512075
            0 -2 734 0.00125402492
            -1 -3 735 -0.00650163367</internalNodes>
          <leafValues> -0.0266397167 0.19360739 0.236090302 -0.462073267</leafValues></_>
        <_><internalNodes> 1 2 736 0.00687959045
            0 -2 737 -0.000770085957
            -1 -3 738 -0.00228168815</internalNodes>
          <leafValues> -0.233240679 0.350305706 0.082046546 -0.406505048</leafValues></_>
        <_><internalNodes> 1 2 739 0.00344834477
            0 -2 740 0.00150400959
            -1 -3 741 -0.011254549</internalNodes>
          <leafValues> 0.115412712 0.297169298 -0.199864268 -0.32931447</leafValues></_>
        <_><internalNodes> 1 2 742 0.00840195268
            0 -2 743 -0.000509876758
            -1 -3 744 -0.00312006194</internalNodes>
          <leafValues> 0.0591525063 -0.355814338 -0.174087659 0.304425657</leafValues></_>
        <_><internalNodes> 1 2 745 -0.00379932672
            0 -2 746 0.0146225691
            -1 -3 747 0.00034108758</internalNodes>
          <leafValues> -0.532858372 -0.0663778633 0.151377425 0.168362781</leafValues></_>
        <_><internalNodes> 1 2 748 8.8987872e-07
            0 -2 749 0.0191178471
            -1 -3 750 0.000848207623</internalNodes>
          <leafValues> -0.197604284 -0.066006802 0.233233199 0.240806073</leafValues></_>
        <_><internalNodes> 1 2 751 -0.000263221562
            0 -2 752 0.00153657235
            -1 -3 753 0.0973340869</internalNodes>
          <leafValues> -0.576665461 0.0703028291 -0.0425399542 -0.415076703</leafValues></_>
        <_><internalNodes> 1 2 754 0.0768071711
            0 -2 755 -0.0108761676
            -1 -3 756 -0.021671854</internalNodes>
          <leafValues> 0.248016611 -0.433303893 -0.0789571404 0.48345989</leafValues></_>
        <_><internalNodes> 1 2 757 2.05212273e-05
            0 -2 758 0.00263541937
            -1 -3 759 -0.00418011285</internalNodes>
          <leafValues> -0.173965797 0.379591465 0.217056274 0.0389704481</leafValues></_>
        <_><internalNodes> 1 2 760 0.00264255144
            0 -2 761 0.00204490963
            -1 -3 762 -0.00052047614</internalNodes>
          <leafValues> 0.0856004655 -0.505362868 -0.314947277 -0.125240982</leafValues></_>
        <_><internalNodes> 1 2 763 0.0233765692
            0 -2 764 -0.0049345009
            -1 -3 765 0.105863005</internalNodes>
          <leafValues> -0.521958828 -0.332600057 0.0668411031 0.202879563</leafValues></_>
        <_><internalNodes> 1 2 766 -1.83223747e-05
            0 -2 767 -0.0205806494
            -1 -3 768 0.000322460197</internalNodes>
          <leafValues> -0.520571589 -0.326120764 0.129237741 -0.0179680381</leafValues></_>
        <_><internalNodes> 1 2 769 -0.00126506481
            0 -2 770 -0.0754699707
            -1 -3 771 -0.00103776343</internalNodes>
          <leafValues> 0.272982448 0.250601441 -0.270123541 -0.0172962025</leafValues></_>
        <_><internalNodes> 1 2 772 0.00303481705
            0 -2 773 -0.000168488827
            -1 -3 774 -0.0118970685</internalNodes>
          <leafValues> -0.11745856 0.186923832 0.101288609 -0.52910018</leafValues></_>
        <_><internalNodes> 1 2 775 -0.00378424302
            0 -2 776 0.00749985874
            -1 -3 777 -0.00760741532</internalNodes>
          <leafValues> -0.203776971 0.0972479582 0.199307978 -0.220169574</leafValues></_>
        <_><internalNodes> 1 2 778 0.0029826574
            0 -2 779 0.000103116035
            -1 -3 780 0.00215909258</internalNodes>
          <leafValues> 0.046406325 0.315482289 -0.288620651 -0.283760607</leafValues></_>
        <_><internalNodes> 1 2 781 0.0008585006
            0 -2 782 -0.00232254341
            -1 -3 783 0.00136853941</internalNodes>
          <leafValues> 0.065254204 0.319744438 -0.225555301 -0.274996728</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>108</maxWeakCount>
      <stageThreshold> -2.03093719</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 784 -0.00813554972
            0 -2 785 0.0110831559
            -1 -3 786 0.0062049441</internalNodes>
          <leafValues> -0.326943755 -0.613268256 0.565293312 -0.0666958168</leafValues></_>
        <_><internalNodes> 1 2 787 0.00758577511
            0 -2 788 -0.0241683498
            -1 -3 789 -0.00318229198</internalNodes>
          <leafValues> 0.0708976313 0.535130501 -0.521727383 -0.0731253773</leafValues></_>
        <_><internalNodes> 1 2 790 -0.00237870682
            0 -2 791 -0.000737564638
            -1 -3 792 -0.00416222587</internalNodes>
          <leafValues> 0.473027617 -0.0389679037 -0.18377845 -0.48722735</leafValues></_>
        <_><internalNodes> 1 2 793 0.0198328197
            0 -2 794 0.00731651485
            -1 -3 795 0.00387469307</internalNodes>
          <leafValues> -0.312521696 -0.703228652 0.222584397 -0.27494058</leafValues></_>
        <_><internalNodes> 1 2 796 0.00224856939
            0 -2 797 0.000366746448
            -1 -3 798 -0.000158039853</internalNodes>
          <leafValues> -0.390633792 -0.221920237 -0.0248319358 0.394793719</leafValues></_>
        <_><internalNodes> 1 2 799 0.0101804957
            0 -2 800 0.0919386148
            -1 -3 801 -0.0323010385</internalNodes>
          <leafValues> -0.231794879 -0.532561958 -0.678106606 0.208715037</leafValues></_>
        <_><internalNodes> 1 2 802 0.000508570112
            0 -2 803 0.00404839404
            -1 -3 804 0.270826757</internalNodes>
          <leafValues> 0.142030209 -0.507577658 -0.452614367 0.190819904</leafValues></_>
        <_><internalNodes> 1 2 805 -0.000558688305
            0 -2 806 0.000645504333
            -1 -3 807 0.00319683924</internalNodes>
          <leafValues> -0.11122746 -0.357587755 0.353546381 -0.00651213294</leafValues></_>
        <_><internalNodes> 1 2 808 -0.00559698604
            0 -2 809 0.0072465688
            -1 -3 810 0.0120680444</internalNodes>
          <leafValues> -0.487125993 0.110093683 -0.928157151 -0.42391628</leafValues></_>
        <_><internalNodes> 1 2 811 0.00231165905
            0 -2 812 0.00832053646
            -1 -3 813 0.0359545648</internalNodes>
          <leafValues> -0.30081588 -0.552951932 0.150548458 0.0103377057</leafValues></_>
        <_><internalNodes> 1 2 814 0.000927496701
            0 -2 815 0.00415369123
            -1 -3 816 0.00170221739</internalNodes>
          <leafValues> -0.146480218 -0.207440779 -0.613094151 0.191097006</leafValues></_>
        <_><internalNodes> 1 2 817 -0.00771429762
            0 -2 818 0.00656324252
            -1 -3 819 -0.00770074874</internalNodes>
          <leafValues> -0.50633508 -0.515147507 0.151470065 0.109587148</leafValues></_>
        <_><internalNodes> 1 2 820 0.00268722884
            0 -2 821 0.00261738524
            -1 -3 822 0.00355054531</internalNodes>
          <leafValues> -0.301839381 0.283920348 0.106142044 -0.578337193</leafValues></_>
        <_><internalNodes> 1 2 823 0.0320038348
            0 -2 824 -0.0239684433
            -1 -3 825 -0.00309847854</internalNodes>
          <leafValues> 0.16351071 0.421274036 -0.241551816 0.00342761003</leafValues></_>
        <_><internalNodes> 1 2 826 -0.00239593023
            0 -2 827 0.0524755344
            -1 -3 828 -0.002686969</internalNodes>
          <leafValues> -0.740452886 -0.418404609 0.276658714 0.095345296</leafValues></_>
        <_><internalNodes> 1 2 829 0.0810892731
            0 -2 830 -0.00237505604
            -1 -3 831 -0.24475348</internalNodes>
          <leafValues> -0.304421991 0.777397513 0.0971893221 -0.60621804</leafValues></_>
        <_><internalNodes> 1 2 832 -0.00319585856
            0 -2 833 0.00148239359
            -1 -3 834 -0.0422177613</internalNodes>
          <leafValues> -0.629806876 -0.381965518 -0.170644358 0.0901598185</leafValues></_>
        <_><internalNodes> 1 2 835 0.00425442494
            0 -2 836 -0.000279646832
            -1 -3 837 0.0114064068</internalNodes>
          <leafValues> 0.205317661 -0.475430399 -0.0849669799 -0.928888798</leafValues></_>
        <_><internalNodes> 1 2 838 0.00366824865
            0 -2 839 -0.0354683548
            -1 -3 840 -0.00137080811</internalNodes>
          <leafValues> 0.330296755 -0.0592536442 -0.0280477665 -0.639662445</leafValues></_>
        <_><internalNodes> 1 2 841 0.242707133
            0 -2 842 0.00300002657
            -1 -3 843 0.00682377815</internalNodes>
          <leafValues> -0.228592873 0.439987928 0.0861919373 -0.211616665</leafValues></_>
        <_><internalNodes> 1 2 844 0.0019408185
            0 -2 845 0.000415387563
            -1 -3 846 -0.00768828765</internalNodes>
          <leafValues> -0.0481582545 0.192636371 0.248496324 -0.686213672</leafValues></_>
        <_><internalNodes> 1 2 847 0.00513375737
            0 -2 848 0.00141500123
            -1 -3 849 -0.0254663154</internalNodes>
          <leafValues> -0.0605110005 0.199144766 0.225883514 -0.603316128</leafValues></_>
        <_><internalNodes> 1 2 850 -0.00132266618
            0 -2 851 -0.005021777
            -1 -3 852 -0.000773963518</internalNodes>
          <leafValues> 0.533825457 0.087388806 -0.0861547664 -0.23269318</leafValues></_>
        <_><internalNodes> 1 2 853 0.0017881617
            0 -2 854 -0.00538024958
            -1 -3 855 0.0182694197</internalNodes>
          <leafValues> -0.574451029 -0.553472698 0.0809823126 -0.153051779</leafValues></_>
        <_><internalNodes> 1 2 856 0.000973138958
            0 -2 857 -0.00301065296
            -1 -3 858 0.013581112</internalNodes>
          <leafValues> 0.0438326411 0.334290653 -0.271331877 -0.476879209</leafValues></_>
        <_><internalNodes> 1 2 859 -0.000768639031
            0 -2 860 0.101862505
            -1 -3 861 -0.000993788708</internalNodes>
          <leafValues> -0.571488738 0.326265872 0.33126685 -0.027100604</leafValues></_>
        <_><internalNodes> 1 2 862 -0.00337081775
            0 -2 863 -0.00721800327
            -1 -3 864 -0.0163172856</internalNodes>
          <leafValues> -0.0245604571 -0.258941054 -0.518166721 0.10334558</leafValues></_>
        <_><internalNodes> 1 2 865 0.0309946388
            0 -2 866 -0.000545119168
            -1 -3 867 0.0294345394</internalNodes>
          <leafValues> -0.366528958 -0.542420387 0.0809217393 0.273219317</leafValues></_>
        <_><internalNodes> 1 2 868 -0.0139154922
            0 -2 869 0.0238610357
            -1 -3 870 0.00278407522</internalNodes>
          <leafValues> 0.525103509 -0.145219058 -0.438512981 0.174349576</leafValues></_>
        <_><internalNodes> 1 2 871 0.00245411694
            0 -2 872 -0.00452759489
            -1 -3 873 0.00384217128</internalNodes>
          <leafValues> -0.295127422 -0.243326411 0.0942204744 -0.699028313</leafValues></_>
        <_><internalNodes> 1 2 874 0.000455625355
            0 -2 875 -0.00708865747
            -1 -3 876 -0.00560650975</internalNodes>
          <leafValues> 0.0884459466 -0.254094034 -0.239004344 0.219404176</leafValues></_>
        <_><internalNodes> 1 2 877 0.00187948439
            0 -2 878 -0.00851028971
            -1 -3 879 0.00418821815</internalNodes>
          <leafValues> -0.506651282 -0.577141523 0.0809545293 -0.0224682186</leafValues></_>
        <_><internalNodes> 1 2 880 0.00108319707
            0 -2 881 0.000382627361
            -1 -3 882 0.002337588</internalNodes>
          <leafValues> -0.183060646 0.32822147 0.150111586 -0.19997108</leafValues></_>
        <_><internalNodes> 1 2 883 -0.00273195188
            0 -2 884 0.150948465
            -1 -3 885 0.000231877668</internalNodes>
          <leafValues> -0.709762454 -0.0718604773 -0.115449086 0.187223941</leafValues></_>
        <_><internalNodes> 1 2 886 0.00269652065
            0 -2 887 0.000255594729
            -1 -3 888 0.0199187584</internalNodes>
          <leafValues> -0.0315174088 -0.376269668 0.244768739 0.529270589</leafValues></_>
        <_><internalNodes> 1 2 889 -0.000399058918
            0 -2 890 0.000264008529
            -1 -3 891 0.00200218894</internalNodes>
          <leafValues> -0.0490454286 0.020541545 0.418271035 -0.310299397</leafValues></_>
        <_><internalNodes> 1 2 892 0.00319574401
            0 -2 893 -0.00917449594
            -1 -3 894 0.0733274519</internalNodes>
          <leafValues> -0.292161345 -0.453736573 0.0893409103 0.209492952</leafValues></_>
        <_><internalNodes> 1 2 895 -8.97143036e-06
            0 -2 896 3.19157261e-05
            -1 -3 897 -0.0451875776</internalNodes>
          <leafValues> -0.159427404 0.283517838 0.199952811 -0.235261753</leafValues></_>
        <_><internalNodes> 1 2 898 0.0015168637
            0 -2 899 -0.0119573101
            -1 -3 900 0.00115138013</internalNodes>
          <leafValues> -0.311925024 -0.156163633 0.00221840921 0.238171309</leafValues></_>
        <_><internalNodes> 1 2 901 0.0140771344
            0 -2 902 0.0247220024
            -1 -3 903 -0.00520688854</internalNodes>
          <leafValues> 0.0620367788 0.0210096706 -0.46009317 -0.640856504</leafValues></_>
        <_><internalNodes> 1 2 904 0.0109753609
            0 -2 905 0.00107728317
            -1 -3 906 -0.000393277034</internalNodes>
          <leafValues> -0.227811441 -0.0160786398 0.0311042573 0.406496733</leafValues></_>
        <_><internalNodes> 1 2 907 -0.00600611791
            0 -2 908 0.00096296519
            -1 -3 909 0.00198158436</internalNodes>
          <leafValues> 0.354129136 -0.021853758 -0.0382882729 -0.419572085</leafValues></_>
        <_><internalNodes> 1 2 910 -0.00554175675
            0 -2 911 0.0792894065
            -1 -3 912 0.000397791388</internalNodes>
          <leafValues> -0.710623562 -0.0396149866 0.144794434 0.243208125</leafValues></_>
        <_><internalNodes> 1 2 913 0.0126059875
            0 -2 914 0.00168406405
            -1 -3 915 0.00967581198</internalNodes>
          <leafValues> -0.008962892 0.313495338 -0.357506573 -0.26568675</leafValues></_>
        <_><internalNodes> 1 2 916 0.00130162016
            0 -2 917 0.00119471177
            -1 -3 918 0.000849180855</internalNodes>
          <leafValues> -0.184654877 0.282328397 0.204150781 -0.197953194</leafValues></_>
        <_><internalNodes> 1 2 919 -0.00224056188
            0 -2 920 0.00969015807
            -1 -3 921 0.0702655017</internalNodes>
          <leafValues> -0.609197378 0.0548312329 0.19286567 -0.605184913</leafValues></_>
        <_><internalNodes> 1 2 922 0.0033255145
            0 -2 923 -0.0192007981
            -1 -3 924 -0.00120925717</internalNodes>
          <leafValues> 0.241636902 -0.220520303 -0.260838658 0.159192711</leafValues></_>
        <_><internalNodes> 1 2 925 0.0201434642
            0 -2 926 0.030170165
            -1 -3 927 -0.0149324872</internalNodes>
          <leafValues> 0.0580761433 0.0263359863 -0.841017783 -0.462915093</leafValues></_>
        <_><internalNodes> 1 2 928 0.0020416081
            0 -2 929 -0.000805028714
            -1 -3 930 -0.000118723139</internalNodes>
          <leafValues> 0.229314521 0.442294031 -0.108159848 -0.0567546897</leafValues></_>
        <_><internalNodes> 1 2 931 0.00684550032
            0 -2 932 0.00607805699
            -1 -3 933 0.0510246009</internalNodes>
          <leafValues> 0.0498948023 -0.579752982 -0.724094629 0.198986501</leafValues></_>
        <_><internalNodes> 1 2 934 0.00806234404
            0 -2 935 0.0297729149
            -1 -3 936 0.00213522697</internalNodes>
          <leafValues> 0.030138636 -0.633314073 -0.884660065 0.825017393</leafValues></_>
        <_><internalNodes> 1 2 937 -0.0104827993
            0 -2 938 0.00377090275
            -1 -3 939 -0.00414675754</internalNodes>
          <leafValues> 0.269793987 -0.429881424 -0.243717685 -0.0313497521</leafValues></_>
        <_><internalNodes> 1 2 940 -0.00174851343
            0 -2 941 0.0135775656
            -1 -3 942 -0.000153791159</internalNodes>
          <leafValues> -0.137034729 0.058737278 0.415346503 -0.312192708</leafValues></_>
        <_><internalNodes> 1 2 943 0.00424963795
            0 -2 944 -0.0468620211
            -1 -3 945 0.00557720847</internalNodes>
          <leafValues> -0.321997762 -0.36154753 0.104812004 0.290455401</leafValues></_>
        <_><internalNodes> 1 2 946 0.002074196
            0 -2 947 0.00060158968
            -1 -3 948 0.0431238338</internalNodes>
          <leafValues> -0.0989352167 -0.413410336 0.157352999 0.156080693</leafValues></_>
        <_><internalNodes> 1 2 949 0.0770181566
            0 -2 950 -0.00137248682
            -1 -3 951 0.0397457257</internalNodes>
          <leafValues> -0.403722912 -0.524984002 0.065038763 0.245769694</leafValues></_>
        <_><internalNodes> 1 2 952 2.36518681e-05
            0 -2 953 -0.00255013071
            -1 -3 954 0.000626850873</internalNodes>
          <leafValues> 0.161945716 -0.0407733023 -0.23202309 0.230889723</leafValues></_>
        <_><internalNodes> 1 2 955 -0.00174847059
            0 -2 956 -0.0038571097
            -1 -3 957 -0.0139598772</internalNodes>
          <leafValues> -0.00788712408 -0.67084378 -0.455296457 0.0600967444</leafValues></_>
        <_><internalNodes> 1 2 958 -0.00249074772
            0 -2 959 -0.0908538997
            -1 -3 960 0.00110642612</internalNodes>
          <leafValues> -0.129451901 -0.169009537 0.312824011 0.168868572</leafValues></_>
        <_><internalNodes> 1 2 961 0.000703422353
            0 -2 962 0.011796087
            -1 -3 963 -0.0254295766</internalNodes>
          <leafValues> 0.0805679038 0.0112107443 -0.349805266 -0.487541199</leafValues></_>
        <_><internalNodes> 1 2 964 0.0373918787
            0 -2 965 -0.0108200908
            -1 -3 966 0.00532560889</internalNodes>
          <leafValues> -0.499532014 -0.853310704 0.0360534228 0.943814695</leafValues></_>
        <_><internalNodes> 1 2 967 0.164178312
            0 -2 968 0.0360356569
            -1 -3 969 0.00570770167</internalNodes>
          <leafValues> 0.0276465453 -0.664980829 -0.854371846 0.891813397</leafValues></_>
        <_><internalNodes> 1 2 970 -0.00202712789
            0 -2 971 -0.00511758681
            -1 -3 972 -0.000733069144</internalNodes>
          <leafValues> -0.567359865 -0.272284389 0.241762981 0.0198917445</leafValues></_>
        <_><internalNodes> 1 2 973 0.00367229991
            0 -2 974 -0.0117771942
            -1 -3 975 0.00586695597</internalNodes>
          <leafValues> -0.673089027 -0.596308231 0.0462301485 0.0627911836</leafValues></_>
        <_><internalNodes> 1 2 976 -0.00723408908
            0 -2 977 0.00575712323
            -1 -3 978 -0.00405592471</internalNodes>
          <leafValues> 0.295149118 0.128776804 -0.185030282 -0.159902394</leafValues></_>
        <_><internalNodes> 1 2 979 0.00713585317
            0 -2 980 -0.0173046887
            -1 -3 981 -0.00123509113</internalNodes>
          <leafValues> 0.289260834 0.493780911 -0.0840956718 -0.0563008264</leafValues></_>
        <_><internalNodes> 1 2 982 0.0555717424
            0 -2 983 0.0042716302
            -1 -3 984 0.00314977765</internalNodes>
          <leafValues> -0.0350987092 -0.245207369 -0.523006737 0.290904164</leafValues></_>
        <_><internalNodes> 1 2 985 0.000233066734
            0 -2 986 0.00172401033
            -1 -3 987 0.0101464167</internalNodes>
          <leafValues> -0.150436342 0.214530721 0.235790595 -0.197669819</leafValues></_>
        <_><internalNodes> 1 2 988 0.00228789262
            0 -2 989 -0.0175042897
            -1 -3 990 0.0113659687</internalNodes>
          <leafValues> 0.304407716 -0.00363521092 -0.254891396 0.283527821</leafValues></_>
        <_><internalNodes> 1 2 991 -0.00108449627
            0 -2 992 0.00634947419
            -1 -3 993 -0.00157127157</internalNodes>
          <leafValues> -0.469906807 0.176293999 0.0285716001 -0.0671070516</leafValues></_>
        <_><internalNodes> 1 2 994 0.000249218196
            0 -2 995 -0.0176121108
            -1 -3 996 -0.214110613</internalNodes>
          <leafValues> 0.418740064 0.270456105 0.020463407 -0.27275157</leafValues></_>
        <_><internalNodes> 1 2 997 0.00731826574
            0 -2 998 -0.000740592834
            -1 -3 999 0.00239700824</internalNodes>
          <leafValues> 0.210770279 -0.464759141 -0.0472920425 0.0883172899</leafValues></_>
        <_><internalNodes> 1 2 1000 0.00396646373
            0 -2 1001 0.00547780283
            -1 -3 1002 -0.00600526296</internalNodes>
          <leafValues> 0.0560979508 0.0225414447 -0.36295557 -0.597006381</leafValues></_>
        <_><internalNodes> 1 2 1003 -0.00674148556
            0 -2 1004 -0.0126538463
            -1 -3 1005 -7.13393092e-07</internalNodes>
          <leafValues> 0.34939009 0.123067066 -0.656209648 -0.0994722396</leafValues></_>
        <_><internalNodes> 1 2 1006 0.000570166856
            0 -2 1007 -0.000767560676
            -1 -3 1008 -0.00227591209</internalNodes>
          <leafValues> 0.0984522328 -0.231997937 -0.241063893 0.237677574</leafValues></_>
        <_><internalNodes> 1 2 1009 -0.00875301287
            0 -2 1010 -0.0265418738
            -1 -3 1011 0.0024322439</internalNodes>
          <leafValues> -0.0491389595 -0.0375775397 -0.683859706 0.212084323</leafValues></_>
        <_><internalNodes> 1 2 1012 0.0253860727
            0 -2 1013 -0.00312570855
            -1 -3 1014 0.03486377</internalNodes>
          <leafValues> -0.172723457 -0.718092978 0.0783350617 0.586780906</leafValues></_>
        <_><internalNodes> 1 2 1015 -0.000341554871
            0 -2 1016 0.00140074641
            -1 -3 1017 0.00734692533</internalNodes>
          <leafValues> 0.041299656 0.0526882969 -0.561441243 -0.62897557</leafValues></_>
        <_><internalNodes> 1 2 1018 0.000597621314
            0 -2 1019 -0.0553472787
            -1 -3 1020 0.00212631375</internalNodes>
          <leafValues> -0.426388055 0.33580786 -0.015744172 -0.224420682</leafValues></_>
        <_><internalNodes> 1 2 1021 -0.00106315594
            0 -2 1022 0.0170785822
            -1 -3 1023 0.19677794</internalNodes>
          <leafValues> -0.493172646 0.0578642935 -0.00103236793 -0.480962187</leafValues></_>
        <_><internalNodes> 1 2 1024 0.000798122026
            0 -2 1025 0.000828444958
            -1 -3 1026 0.0011949921</internalNodes>
          <leafValues> -0.126489416 0.326140672 0.144457191 -0.615061343</leafValues></_>
        <_><internalNodes> 1 2 1027 -4.18918207e-05
            0 -2 1028 1.73179433e-06
            -1 -3 1029 0.00356249604</internalNodes>
          <leafValues> -0.0821373463 -0.232370317 0.166549966 0.400006473</leafValues></_>
        <_><internalNodes> 1 2 1030 0.0459373444
            0 -2 1031 -0.00546340644
            -1 -3 1032 0.00602124538</internalNodes>
          <leafValues> 0.166151196 -0.733845294 -0.0597317331 0.796582878</leafValues></_>
        <_><internalNodes> 1 2 1033 0.00582474656
            0 -2 1034 0.0193322599
            -1 -3 1035 -0.0218523964</internalNodes>
          <leafValues> 0.0532733761 0.349847734 -0.755698621 -0.360532552</leafValues></_>
        <_><internalNodes> 1 2 1036 -0.00086693652
            0 -2 1037 0.00334785134
            -1 -3 1038 -2.81184912e-05</internalNodes>
          <leafValues> -0.283940762 0.146867335 0.316878974 -0.133252546</leafValues></_>
        <_><internalNodes> 1 2 1039 -0.0138631798
            0 -2 1040 -0.00129011273
            -1 -3 1041 0.000621286221</internalNodes>
          <leafValues> -0.0371526927 0.00371916802 0.416907609 -0.35839811</leafValues></_>
        <_><internalNodes> 1 2 1042 0.00119168311
            0 -2 1043 0.00177643169
            -1 -3 1044 0.00254912674</internalNodes>
          <leafValues> -0.256602734 -0.0769877583 0.0322042704 0.310489923</leafValues></_>
        <_><internalNodes> 1 2 1045 0.0493409634
            0 -2 1046 -0.00153257139
            -1 -3 1047 -0.00945602357</internalNodes>
          <leafValues> -0.224347144 0.3591308 0.0733072385 -0.534117281</leafValues></_>
        <_><internalNodes> 1 2 1048 0.00420376658
            0 -2 1049 0.0123042911
            -1 -3 1050 0.0532260463</internalNodes>
          <leafValues> -0.0801708549 0.283834696 0.29942888 -0.866288841</leafValues></_>
        <_><internalNodes> 1 2 1051 0.00242442638
            0 -2 1052 0.548562586
            -1 -3 1053 0.0400420576</internalNodes>
          <leafValues> -0.089666158 0.206740499 0.442526966 -0.681609154</leafValues></_>
        <_><internalNodes> 1 2 1054 -0.00365276448
            0 -2 1055 0.000810176134
            -1 -3 1056 0.000406172127</internalNodes>
          <leafValues> -0.463932991 0.12447954 0.0802815557 -0.118471749</leafValues></_>
        <_><internalNodes> 1 2 1057 -0.00229814695
            0 -2 1058 0.00083659403
            -1 -3 1059 0.00186778605</internalNodes>
          <leafValues> 0.531442881 -0.122732423 -0.19181636 0.120921485</leafValues></_>
        <_><internalNodes> 1 2 1060 -0.00209010113
            0 -2 1061 0.0301263928
            -1 -3 1062 -0.000650667585</internalNodes>
          <leafValues> -0.404660076 0.152861044 0.224461898 -0.0663511902</leafValues></_>
        <_><internalNodes> 1 2 1063 -0.00106331892
            0 -2 1064 -0.00194628723
            -1 -3 1065 -0.000334183685</internalNodes>
          <leafValues> -0.249049082 0.0624837019 0.352112591 -0.186909303</leafValues></_>
        <_><internalNodes> 1 2 1066 -0.00505528599
            0 -2 1067 0.00219803862
            -1 -3 1068 -0.0389268547</internalNodes>
          <leafValues> -0.36810714 0.341993243 0.128987268 0.00493537588</leafValues></_>
        <_><internalNodes> 1 2 1069 -0.00123032881
            0 -2 1070 0.00197265344
            -1 -3 1071 0.00397405773</internalNodes>
          <leafValues> 0.282473415 -0.00256486889 -0.322980464 -0.288956761</leafValues></_>
        <_><internalNodes> 1 2 1072 0.00136194378
            0 -2 1073 -0.000506910495
            -1 -3 1074 0.00165320514</internalNodes>
          <leafValues> -0.168526888 -0.405708313 0.135352224 0.0408064723</leafValues></_>
        <_><internalNodes> 1 2 1075 -0.00877139345
            0 -2 1076 0.00344820647
            -1 -3 1077 -2.0224601e-05</internalNodes>
          <leafValues> -0.74892956 0.0994972661 0.394473642 -0.124479212</leafValues></_>
        <_><internalNodes> 1 2 1078 -0.00293919956
            0 -2 1079 0.00806645304
            -1 -3 1080 0.00729031675</internalNodes>
          <leafValues> -0.855385542 0.0243446473 0.238784611 -0.745087564</leafValues></_>
        <_><internalNodes> 1 2 1081 0.00738598406
            0 -2 1082 0.00158576528
            -1 -3 1083 0.000898987055</internalNodes>
          <leafValues> 0.0143356454 0.609439194 -0.298199475 -0.29793331</leafValues></_>
        <_><internalNodes> 1 2 1084 0.0361073613
            0 -2 1085 -0.000646605855
            -1 -3 1086 0.0548687279</internalNodes>
          <leafValues> 0.24347806 -0.837633073 -0.0265782364 0.716646433</leafValues></_>
        <_><internalNodes> 1 2 1087 -0.00534846121
            0 -2 1088 -0.0326421596
            -1 -3 1089 0.00472654961</internalNodes>
          <leafValues> 0.606537819 0.033267267 -0.726124823 -0.450721055</leafValues></_>
        <_><internalNodes> 1 2 1090 0.0226356387
            0 -2 1091 -0.0125422589
            -1 -3 1092 -0.0130777508</internalNodes>
          <leafValues> 0.227557957 0.214224726 -0.190198839 -0.0620210357</leafValues></_>
        <_><internalNodes> 1 2 1093 -0.0227123275
            0 -2 1094 0.00593173131
            -1 -3 1095 -0.000297751278</internalNodes>
          <leafValues> -0.238387451 0.0976530984 0.427010208 -0.176781178</leafValues></_>
        <_><internalNodes> 1 2 1096 -0.00727932248
            0 -2 1097 -0.00410171505
            -1 -3 1098 0.00380679592</internalNodes>
          <leafValues> 0.513123453 0.0896892175 -0.8767398 -0.118492827</leafValues></_>
        <_><internalNodes> 1 2 1099 0.00082647847
            0 -2 1100 -0.000271687284
            -1 -3 1101 0.0357625335</internalNodes>
          <leafValues> 0.132291317 0.529110312 -0.108881518 0.0176199917</leafValues></_>
        <_><internalNodes> 1 2 1102 -0.00340750464
            0 -2 1103 -0.0120538995
            -1 -3 1104 0.00390115753</internalNodes>
          <leafValues> 0.196239233 0.0540418737 -0.734339178 -0.26276207</leafValues></_>
        <_><internalNodes> 1 2 1105 -0.0221915692
            0 -2 1106 -0.000421479344
            -1 -3 1107 -0.00398745388</internalNodes>
          <leafValues> -0.0631629676 -0.250699371 -0.650542915 0.0656543672</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>141</maxWeakCount>
      <stageThreshold> -1.83914733</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 1108 0.144414872
            0 -2 1109 0.00624804571
            -1 -3 1110 -0.00469307974</internalNodes>
          <leafValues> -0.521911323 0.591135323 -0.0344577953 -0.213458732</leafValues></_>
        <_><internalNodes> 1 2 1111 0.0103467144
            0 -2 1112 -0.00244015921
            -1 -3 1113 0.00996633992</internalNodes>
          <leafValues> 0.114030257 -0.111822195 -0.481710047 0.427502781</leafValues></_>
        <_><internalNodes> 1 2 1114 -0.0141087398
            0 -2 1115 0.0019451119
            -1 -3 1116 -0.0328589678</internalNodes>
          <leafValues> -0.221746519 0.248175323 0.37173897 -0.273667067</leafValues></_>
        <_><internalNodes> 1 2 1117 0.00119668059
            0 -2 1118 0.00200271141
            -1 -3 1119 -0.000926779583</internalNodes>
          <leafValues> -0.360235363 0.403072298 0.0238185041 -0.0889935493</leafValues></_>
        <_><internalNodes> 1 2 1120 0.00662189722
            0 -2 1121 0.00301878341
            -1 -3 1122 0.0150110722</internalNodes>
          <leafValues> -0.3500579 0.259786457 0.128003791 -0.369587213</leafValues></_>
        <_><internalNodes> 1 2 1123 0.0033922838
            0 -2 1124 -1.39698386e-05
            -1 -3 1125 -0.00156042818</internalNodes>
          <leafValues> 0.006911451 -0.379023135 -0.390183687 0.357568681</leafValues></_>
        <_><internalNodes> 1 2 1126 0.00535430014
            0 -2 1127 0.000133943744
            -1 -3 1128 0.0453851521</internalNodes>
          <leafValues> -0.11800795 -0.324500114 0.32242775 0.253049284</leafValues></_>
        <_><internalNodes> 1 2 1129 -0.000315592624
            0 -2 1130 -0.0763200969
            -1 -3 1131 0.000762538984</internalNodes>
          <leafValues> 0.298720241 0.170387179 -0.415782005 -0.199644208</leafValues></_>
        <_><internalNodes> 1 2 1132 0.00226620026
            0 -2 1133 0.00194600038
            -1 -3 1134 -0.00232601166</internalNodes>
          <leafValues> -0.187590361 0.392074347 0.189303324 -0.0705618635</leafValues></_>
        <_><internalNodes> 1 2 1135 0.00440192223
            0 -2 1136 -0.000706923194
            -1 -3 1137 0.00339212082</internalNodes>
          <leafValues> -0.339402556 -0.605108798 0.117591277 -0.193844676</leafValues></_>
        <_><internalNodes> 1 2 1138 0.000563662499
            0 -2 1139 -0.0146190077
            -1 -3 1140 -0.000854116865</internalNodes>
          <leafValues> -0.642394483 -0.277291924 -0.219025642 0.161030963</leafValues></_>
        <_><internalNodes> 1 2 1141 -0.0266816244
            0 -2 1142 0.0131745264
            -1 -3 1143 -0.00461995043</internalNodes>
          <leafValues> -0.598605394 -0.3271088 -3.29454924e-05 0.0914101824</leafValues></_>
        <_><internalNodes> 1 2 1144 -0.00353194401
            0 -2 1145 0.0012640208
            -1 -3 1146 -0.00329975225</internalNodes>
          <leafValues> 0.300456613 0.163547754 -0.292392612 -0.247438997</leafValues></_>
        <_><internalNodes> 1 2 1147 -0.501562953
            0 -2 1148 -0.00479508191
            -1 -3 1149 -0.0559040606</internalNodes>
          <leafValues> 0.64473331 0.372352481 -0.179975569 -0.0943959728</leafValues></_>
        <_><internalNodes> 1 2 1150 0.000639434904
            0 -2 1151 0.00110963359
            -1 -3 1152 -0.0513115823</internalNodes>
          <leafValues> 0.147590399 0.167641938 -0.25470382 -0.37777549</leafValues></_>
        <_><internalNodes> 1 2 1153 0.00572521333
            0 -2 1154 0.00161525514
            -1 -3 1155 0.0612306148</internalNodes>
          <leafValues> -0.0248958785 -0.513028443 0.348821193 0.0978157893</leafValues></_>
        <_><internalNodes> 1 2 1156 -0.00107827038
            0 -2 1157 0.0159945935
            -1 -3 1158 -0.00167854875</internalNodes>
          <leafValues> 0.265432328 0.04398055 -0.316619664 -0.288792133</leafValues></_>
        <_><internalNodes> 1 2 1159 0.00199283008
            0 -2 1160 -0.0173793659
            -1 -3 1161 -0.0263378546</internalNodes>
          <leafValues> -0.349631816 -0.112712383 0.091435343 -0.525658846</leafValues></_>
        <_><internalNodes> 1 2 1162 0.0146481916
            0 -2 1163 0.000301685184
            -1 -3 1164 0.00112618599</internalNodes>
          <leafValues> -0.122538857 -0.613781333 0.146305159 -0.134018108</leafValues></_>
        <_><internalNodes> 1 2 1165 0.0345482528
            0 -2 1166 0.0263043344
            -1 -3 1167 0.0102034844</internalNodes>
          <leafValues> -0.0878199488 -0.67666018 0.181157589 0.0487511121</leafValues></_>
        <_><internalNodes> 1 2 1168 0.00192224048
            0 -2 1169 0.000434826128
            -1 -3 1170 0.00226744451</internalNodes>
          <leafValues> -0.25037384 0.254035532 0.149947673 -0.363566577</leafValues></_>
        <_><internalNodes> 1 2 1171 0.00174444076
            0 -2 1172 -0.00156783406
            -1 -3 1173 -0.0148783326</internalNodes>
          <leafValues> -0.42806834 0.123070858 0.0855864137 -0.487511516</leafValues></_>
        <_><internalNodes> 1 2 1174 -0.00044584088
            0 -2 1175 -0.00576836616
            -1 -3 1176 -0.00145964883</internalNodes>
          <leafValues> -0.184690297 -0.294108689 -0.620028913 0.094904542</leafValues></_>
        <_><internalNodes> 1 2 1177 0.00316780433
            0 -2 1178 0.00211777911
            -1 -3 1179 0.000783286989</internalNodes>
          <leafValues> -0.146819517 0.12209671 0.138897017 0.561943114</leafValues></_>
        <_><internalNodes> 1 2 1180 0.00160494912
            0 -2 1181 0.00102087948
            -1 -3 1182 0.0228891447</internalNodes>
          <leafValues> -0.0490994267 -0.548184156 0.218422726 -0.010451518</leafValues></_>
        <_><internalNodes> 1 2 1183 0.00273576472
            0 -2 1184 -0.00462384522
            -1 -3 1185 -0.00276330579</internalNodes>
          <leafValues> -0.406856865 0.394897729 0.0658694282 -0.491926134</leafValues></_>
        <_><internalNodes> 1 2 1186 -0.000906364992
            0 -2 1187 0.0228175819
            -1 -3 1188 -0.00245081261</internalNodes>
          <leafValues> -0.0957889855 0.267263919 0.322949767 -0.153768614</leafValues></_>
        <_><internalNodes> 1 2 1189 0.00429805927
            0 -2 1190 -0.000718254596
            -1 -3 1191 -0.0161846504</internalNodes>
          <leafValues> 0.140897185 0.0811322257 -0.143359557 -0.433266521</leafValues></_>
        <_><internalNodes> 1 2 1192 0.00613694638
            0 -2 1193 -0.00251992652
            -1 -3 1194 0.0883916765</internalNodes>
          <leafValues> 0.417735249 0.0858304054 -0.331262231 -0.377641588</leafValues></_>
        <_><internalNodes> 1 2 1195 0.00174007192
            0 -2 1196 -0.0370858908
            -1 -3 1197 0.0010487726</internalNodes>
          <leafValues> -0.237926915 -0.649074793 0.0812917948 -0.190962821</leafValues></_>
        <_><internalNodes> 1 2 1198 1.48555264e-05
            0 -2 1199 0.00172834657
            -1 -3 1200 0.00080604665</internalNodes>
          <leafValues> -0.250412762 -0.0573265068 0.105342239 0.231424853</leafValues></_>
        <_><internalNodes> 1 2 1201 0.0457208082
            0 -2 1202 -0.00121949241
            -1 -3 1203 -0.0023584282</internalNodes>
          <leafValues> 0.217996806 0.380146593 -0.0481067859 -0.588070989</leafValues></_>
        <_><internalNodes> 1 2 1204 -0.00321376952
            0 -2 1205 0.013018325
            -1 -3 1206 -0.001607568</internalNodes>
          <leafValues> -0.697354376 -0.323498726 -0.224577665 0.0593108721</leafValues></_>
        <_><internalNodes> 1 2 1207 0.0223010331
            0 -2 1208 0.0134110153
            -1 -3 1209 -0.172285303</internalNodes>
          <leafValues> -0.0199960694 -0.592761159 -0.437817901 0.2642546</leafValues></_>
        <_><internalNodes> 1 2 1210 -0.00268532522
            0 -2 1211 0.0013301326
            -1 -3 1212 -0.0128502287</internalNodes>
          <leafValues> -0.350736201 -0.397051364 0.14497298 0.0828293562</leafValues></_>
        <_><internalNodes> 1 2 1213 -0.000203193631
            0 -2 1214 0.00106958672
            -1 -3 1215 -0.00369162671</internalNodes>
          <leafValues> 0.175001815 0.202847272 -0.330410361 -0.160306692</leafValues></_>
        <_><internalNodes> 1 2 1216 0.0012229085
            0 -2 1217 -0.0355870277
            -1 -3 1218 0.0023514498</internalNodes>
          <leafValues> 0.0471355505 0.147606626 -0.304258823 -0.265113235</leafValues></_>
        <_><internalNodes> 1 2 1219 0.001379041
            0 -2 1220 0.00124098547
            -1 -3 1221 0.00579504669</internalNodes>
          <leafValues> -0.141538113 0.243905216 0.178248957 -0.267196476</leafValues></_>
        <_><internalNodes> 1 2 1222 0.00172662828
            0 -2 1223 0.00906710327
            -1 -3 1224 0.06537579</internalNodes>
          <leafValues> -0.022726221 -0.361563385 0.228186443 0.623773515</leafValues></_>
        <_><internalNodes> 1 2 1225 -0.00941031799
            0 -2 1226 -0.00226250105
            -1 -3 1227 0.0008344776</internalNodes>
          <leafValues> -0.223706692 0.00880352966 0.368250698 -0.374261051</leafValues></_>
        <_><internalNodes> 1 2 1228 0.000666546635
            0 -2 1229 0.000279977918
            -1 -3 1230 -0.000373404007</internalNodes>
          <leafValues> -0.17959708 0.406208783 0.0925030336 0.03031528</leafValues></_>
        <_><internalNodes> 1 2 1231 0.00484945066
            0 -2 1232 0.00198258553
            -1 -3 1233 0.0870011151</internalNodes>
          <leafValues> 0.0525525734 -0.525222003 -0.383693725 0.66291827</leafValues></_>
        <_><internalNodes> 1 2 1234 -0.000734134577
            0 -2 1235 0.0574102998
            -1 -3 1236 -0.0249262601</internalNodes>
          <leafValues> -0.341359466 0.296006978 0.12256965 -0.00783962663</leafValues></_>
        <_><internalNodes> 1 2 1237 -0.00166940037
            0 -2 1238 -0.00309900125
            -1 -3 1239 -0.000962047372</internalNodes>
          <leafValues> -0.460190922 0.236367643 0.208607271 -0.144319758</leafValues></_>
        <_><internalNodes> 1 2 1240 0.00408328325
            0 -2 1241 0.021107994
            -1 -3 1242 0.00460992754</internalNodes>
          <leafValues> -0.215495452 0.241899297 0.146079957 -0.136703953</leafValues></_>
        <_><internalNodes> 1 2 1243 0.0244140327
            0 -2 1244 0.00469387695
            -1 -3 1245 -0.00126855192</internalNodes>
          <leafValues> 0.0547242649 0.208503082 -0.35166502 -0.610384881</leafValues></_>
        <_><internalNodes> 1 2 1246 -0.00135814585
            0 -2 1247 -0.00300842896
            -1 -3 1248 -0.00222036894</internalNodes>
          <leafValues> 0.373166114 0.179661602 0.0295543056 -0.190024257</leafValues></_>
        <_><internalNodes> 1 2 1249 -0.00689805672
            0 -2 1250 -0.00312507711
            -1 -3 1251 0.00246965326</internalNodes>
          <leafValues> 0.229623228 0.0969375372 -0.317891091 -0.442974657</leafValues></_>
        <_><internalNodes> 1 2 1252 -0.00831820816
            0 -2 1253 0.0103564262
            -1 -3 1254 -0.000293971039</internalNodes>
          <leafValues> -0.624567807 -0.166858539 -0.0950442404 0.0914775431</leafValues></_>
        <_><internalNodes> 1 2 1255 0.00140577462
            0 -2 1256 -0.00371415354
            -1 -3 1257 -0.00462084636</internalNodes>
          <leafValues> -0.369936019 -0.380740225 -0.00875684153 0.304186642</leafValues></_>
        <_><internalNodes> 1 2 1258 0.000111572444
            0 -2 1259 -0.0162670799
            -1 -3 1260 -0.0957985818</internalNodes>
          <leafValues> 0.233052924 0.110261299 -0.0249592513 -0.259949416</leafValues></_>
        <_><internalNodes> 1 2 1261 -2.51214951e-05
            0 -2 1262 0.34950912
            -1 -3 1263 -0.00101324543</internalNodes>
          <leafValues> 0.0140255652 0.0503479093 0.429522723 -0.433318526</leafValues></_>
        <_><internalNodes> 1 2 1264 0.0239573866
            0 -2 1265 0.00141873769
            -1 -3 1266 -0.00728875212</internalNodes>
          <leafValues> 0.0856641084 0.173199087 -0.203068063 -0.47288391</leafValues></_>
        <_><internalNodes> 1 2 1267 -0.0471774116
            0 -2 1268 0.000788331497
            -1 -3 1269 -0.00321076205</internalNodes>
          <leafValues> -0.584697127 -0.440126598 0.0255870987 0.0456988588</leafValues></_>
        <_><internalNodes> 1 2 1270 0.000365703832
            0 -2 1271 -0.00105121173
            -1 -3 1272 -0.0011376394</internalNodes>
          <leafValues> 0.0728622526 0.363788396 -0.199710339 0.0290893167</leafValues></_>
        <_><internalNodes> 1 2 1273 0.00037232507
            0 -2 1274 0.00194789656
            -1 -3 1275 0.00443109497</internalNodes>
          <leafValues> 0.106617428 -0.323175162 -0.310614288 0.118144982</leafValues></_>
        <_><internalNodes> 1 2 1276 0.000789482147
            0 -2 1277 0.000682035461
            -1 -3 1278 -0.000626141205</internalNodes>
          <leafValues> -0.14341183 0.34341678 0.142581835 -0.0445583314</leafValues></_>
        <_><internalNodes> 1 2 1279 -0.00724554248
            0 -2 1280 0.0115649253
            -1 -3 1281 0.00384366885</internalNodes>
          <leafValues> -0.587607205 -0.0256589018 -0.168816611 0.23903051</leafValues></_>
        <_><internalNodes> 1 2 1282 0.00460452214
            0 -2 1283 0.00550036971
            -1 -3 1284 -0.0154346526</internalNodes>
          <leafValues> 0.0705094561 -0.000791504339 -0.4104096 -0.475523651</leafValues></_>
        <_><internalNodes> 1 2 1285 -0.0118396608
            0 -2 1286 0.0187906399
            -1 -3 1287 0.000569341704</internalNodes>
          <leafValues> -0.592493594 -0.201783761 -0.12905772 0.0782930106</leafValues></_>
        <_><internalNodes> 1 2 1288 0.00349485129
            0 -2 1289 -0.00103151426
            -1 -3 1290 0.000547017902</internalNodes>
          <leafValues> -0.267205805 0.15239282 0.0242321081 -0.102919124</leafValues></_>
        <_><internalNodes> 1 2 1291 0.000660908408
            0 -2 1292 0.00265400112
            -1 -3 1293 0.0283927917</internalNodes>
          <leafValues> -0.0213651229 -0.230026603 0.220050082 0.146312028</leafValues></_>
        <_><internalNodes> 1 2 1294 -0.000782858115
            0 -2 1295 -0.0100863725
            -1 -3 1296 -0.0265642814</internalNodes>
          <leafValues> 0.161644697 -0.523601532 -0.304953992 0.0707239211</leafValues></_>
        <_><internalNodes> 1 2 1297 -0.000657868222
            0 -2 1298 0.00407167384
            -1 -3 1299 0.00113223074</internalNodes>
          <leafValues> -0.498668969 -0.076980941 0.181266338 0.135064051</leafValues></_>
        <_><internalNodes> 1 2 1300 0.00426910818
            0 -2 1301 -0.0407055914
            -1 -3 1302 0.00129444338</internalNodes>
          <leafValues> 0.0627910942 0.325349092 -0.159943923 -0.130762964</leafValues></_>
        <_><internalNodes> 1 2 1303 -0.000605448615
            0 -2 1304 -0.000688081607
            -1 -3 1305 -0.000398990698</internalNodes>
          <leafValues> -0.138403088 0.134721234 0.234635755 -0.170662358</leafValues></_>
        <_><internalNodes> 1 2 1306 -0.00358389784
            0 -2 1307 0.147612363
            -1 -3 1308 0.0796549916</internalNodes>
          <leafValues> -0.615070164 -0.016519729 0.531430662 0.283281177</leafValues></_>
        <_><internalNodes> 1 2 1309 0.315663576
            0 -2 1310 0.0125225782
            -1 -3 1311 -0.0108441412</internalNodes>
          <leafValues> 0.0443891101 0.410539955 -0.317083806 -0.551622689</leafValues></_>
        <_><internalNodes> 1 2 1312 -0.00088537205
            0 -2 1313 -0.0030216258
            -1 -3 1314 0.00265751779</internalNodes>
          <leafValues> -0.517675579 -0.00376464566 0.320629656 -0.398854762</leafValues></_>
        <_><internalNodes> 1 2 1315 0.000918203034
            0 -2 1316 0.000241734553
            -1 -3 1317 -0.00139014702</internalNodes>
          <leafValues> -0.188246042 -0.0981289148 0.0478651598 0.325873166</leafValues></_>
        <_><internalNodes> 1 2 1318 0.00295625068
            0 -2 1319 -0.0001905635
            -1 -3 1320 -0.0498405397</internalNodes>
          <leafValues> 0.119301766 0.18423456 -0.0796292871 -0.394672602</leafValues></_>
        <_><internalNodes> 1 2 1321 0.00227693748
            0 -2 1322 0.000246243551
            -1 -3 1323 -0.00169278681</internalNodes>
          <leafValues> 0.0220089927 0.509849548 -0.22844623 0.0888739079</leafValues></_>
        <_><internalNodes> 1 2 1324 -0.00319500384
            0 -2 1325 0.0116329454
            -1 -3 1326 -0.0206366219</internalNodes>
          <leafValues> -0.869257808 -0.507004142 0.569840133 0.0296061058</leafValues></_>
        <_><internalNodes> 1 2 1327 0.00222054683
            0 -2 1328 -0.00104882522
            -1 -3 1329 -0.0183870867</internalNodes>
          <leafValues> 0.186496034 0.391300172 -0.0338290408 -0.363369375</leafValues></_>
        <_><internalNodes> 1 2 1330 0.00274392217
            0 -2 1331 -0.00748581812
            -1 -3 1332 0.00385564379</internalNodes>
          <leafValues> 0.170056626 0.197009385 -0.102646016 -0.403261185</leafValues></_>
        <_><internalNodes> 1 2 1333 0.000418289565
            0 -2 1334 -0.00137775252
            -1 -3 1335 -0.021338515</internalNodes>
          <leafValues> -0.21142824 0.165004507 0.0941889882 -0.297813356</leafValues></_>
        <_><internalNodes> 1 2 1336 -0.000508752652
            0 -2 1337 0.00252648629
            -1 -3 1338 -0.00188849494</internalNodes>
          <leafValues> -0.244269222 -0.14480634 0.180500373 0.122336894</leafValues></_>
        <_><internalNodes> 1 2 1339 -0.00302958954
            0 -2 1340 0.00189344212
            -1 -3 1341 0.00255220104</internalNodes>
          <leafValues> 0.296059459 -0.116076745 -0.194412693 0.13565886</leafValues></_>
        <_><internalNodes> 1 2 1342 0.0866893902
            0 -2 1343 0.00651627779
            -1 -3 1344 -0.0183546245</internalNodes>
          <leafValues> 0.152293831 0.00881233066 -0.0426524132 -0.734998345</leafValues></_>
        <_><internalNodes> 1 2 1345 -0.00141018047
            0 -2 1346 0.000227464363
            -1 -3 1347 0.018731609</internalNodes>
          <leafValues> -0.669665575 -0.0673343763 0.0207609739 0.12960501</leafValues></_>
        <_><internalNodes> 1 2 1348 -0.000639626756
            0 -2 1349 -0.00358857028
            -1 -3 1350 -0.000911590643</internalNodes>
          <leafValues> -0.0768222213 0.188575208 0.236663491 -0.140343368</leafValues></_>
        <_><internalNodes> 1 2 1351 0.00139447302
            0 -2 1352 -0.000507685822
            -1 -3 1353 -0.0728909373</internalNodes>
          <leafValues> -0.161909372 0.745959163 0.0667692795 -0.486900896</leafValues></_>
        <_><internalNodes> 1 2 1354 0.00518937223
            0 -2 1355 0.00133120641
            -1 -3 1356 0.000859580003</internalNodes>
          <leafValues> -0.149379268 -0.0860648379 0.0776203498 0.385229975</leafValues></_>
        <_><internalNodes> 1 2 1357 0.0292643756
            0 -2 1358 0.00422506221
            -1 -3 1359 -0.021683231</internalNodes>
          <leafValues> 0.0434158072 0.361567736 -0.460777551 -0.592138708</leafValues></_>
        <_><internalNodes> 1 2 1360 -0.0135274641
            0 -2 1361 -0.020303227
            -1 -3 1362 0.00263592787</internalNodes>
          <leafValues> 0.167268619 0.0420742556 -0.427112937 -0.476779699</leafValues></_>
        <_><internalNodes> 1 2 1363 0.00070277229
            0 -2 1364 -0.0018975772
            -1 -3 1365 0.00277894642</internalNodes>
          <leafValues> 0.10995774 0.136898458 -0.179183811 -0.676527977</leafValues></_>
        <_><internalNodes> 1 2 1366 -0.0151448604
            0 -2 1367 0.0136591755
            -1 -3 1368 0.000441838056</internalNodes>
          <leafValues> -0.825618505 0.0604499318 0.485482126 -0.153541297</leafValues></_>
        <_><internalNodes> 1 2 1369 -0.0068791518
            0 -2 1370 0.0379145741
            -1 -3 1371 -0.00838004425</internalNodes>
          <leafValues> -0.738359034 0.189311251 0.147165999 -0.0348409303</leafValues></_>
        <_><internalNodes> 1 2 1372 0.00130845048
            0 -2 1373 0.000179569237
            -1 -3 1374 0.00436738133</internalNodes>
          <leafValues> -0.386034966 0.276457489 -0.0321514979 -0.15915592</leafValues></_>
        <_><internalNodes> 1 2 1375 0.00216231495
            0 -2 1376 -0.0080160629
            -1 -3 1377 0.0145555437</internalNodes>
          <leafValues> -0.420039713 -0.407308996 0.0546165854 0.167650729</leafValues></_>
        <_><internalNodes> 1 2 1378 -0.00738889351
            0 -2 1379 0.00238090754
            -1 -3 1380 -0.00734607503</internalNodes>
          <leafValues> -0.441140801 0.268541783 0.428147972 -0.0660626888</leafValues></_>
        <_><internalNodes> 1 2 1381 0.000389487483
            0 -2 1382 -0.000651039183
            -1 -3 1383 -0.0349182338</internalNodes>
          <leafValues> 0.00918183755 -0.14533475 -0.319789618 0.253344238</leafValues></_>
        <_><internalNodes> 1 2 1384 -0.00712252595
            0 -2 1385 -0.041733101
            -1 -3 1386 -0.0451161563</internalNodes>
          <leafValues> 0.349180341 0.223778397 -0.296486408 -0.0259251371</leafValues></_>
        <_><internalNodes> 1 2 1387 0.0135251433
            0 -2 1388 -0.00567922369
            -1 -3 1389 -0.00185718201</internalNodes>
          <leafValues> 0.149703249 0.333049148 -0.139268532 -0.000363045925</leafValues></_>
        <_><internalNodes> 1 2 1390 -0.00271850824
            0 -2 1391 -0.0389907695
            -1 -3 1392 -0.000529950485</internalNodes>
          <leafValues> 0.470179021 0.117980778 -0.538914084 -0.0699537918</leafValues></_>
        <_><internalNodes> 1 2 1393 -0.00171210011
            0 -2 1394 -0.000970580615
            -1 -3 1395 -0.00313009508</internalNodes>
          <leafValues> 0.0327622741 0.238170445 -0.568513811 -0.0201401338</leafValues></_>
        <_><internalNodes> 1 2 1396 0.00238886103
            0 -2 1397 0.00285907649
            -1 -3 1398 -0.000152323861</internalNodes>
          <leafValues> 0.011711603 0.438778847 -0.237345472 0.0512088127</leafValues></_>
        <_><internalNodes> 1 2 1399 -0.000314204022
            0 -2 1400 0.00841864944
            -1 -3 1401 0.0302553773</internalNodes>
          <leafValues> -0.269416928 0.0666562766 0.0828199014 -0.571694493</leafValues></_>
        <_><internalNodes> 1 2 1402 -0.00027034292
            0 -2 1403 -6.47008419e-05
            -1 -3 1404 -0.000218357425</internalNodes>
          <leafValues> -0.123553462 0.101315595 0.223375753 -0.16244866</leafValues></_>
        <_><internalNodes> 1 2 1405 -0.00148715498
            0 -2 1406 -0.00424333662
            -1 -3 1407 0.00321063958</internalNodes>
          <leafValues> -0.606962502 -0.0313094854 -0.113804638 0.177892178</leafValues></_>
        <_><internalNodes> 1 2 1408 -0.000936059281
            0 -2 1409 0.0157693475
            -1 -3 1410 0.00607926957</internalNodes>
          <leafValues> -0.412385762 0.00635037897 0.0774408951 0.406800091</leafValues></_>
        <_><internalNodes> 1 2 1411 -0.0207442604
            0 -2 1412 0.00470590498
            -1 -3 1413 -0.00420345273</internalNodes>
          <leafValues> -0.745419919 -0.254909277 0.355802208 0.0432273783</leafValues></_>
        <_><internalNodes> 1 2 1414 -0.0335420743
            0 -2 1415 0.00334052555
            -1 -3 1416 0.000739112496</internalNodes>
          <leafValues> 0.364227176 -0.162071317 -0.189584032 0.0436545908</leafValues></_>
        <_><internalNodes> 1 2 1417 -0.0777102411
            0 -2 1418 -0.0329901725
            -1 -3 1419 0.0262664407</internalNodes>
          <leafValues> -0.645105064 -0.00805763248 0.0922504142 0.310418189</leafValues></_>
        <_><internalNodes> 1 2 1420 -0.000446862541
            0 -2 1421 -0.000573480036
            -1 -3 1422 0.0110313669</internalNodes>
          <leafValues> -0.161946401 -0.180385381 0.190377414 0.108680137</leafValues></_>
        <_><internalNodes> 1 2 1423 -0.00398040842
            0 -2 1424 -0.00548666343
            -1 -3 1425 -9.67923552e-06</internalNodes>
          <leafValues> 0.0205011722 0.0955985337 -0.487717181 -0.0915279239</leafValues></_>
        <_><internalNodes> 1 2 1426 0.00855064392
            0 -2 1427 -0.0130250677
            -1 -3 1428 0.000209396239</internalNodes>
          <leafValues> 0.0906648859 0.284300059 -0.140284851 -0.242310911</leafValues></_>
        <_><internalNodes> 1 2 1429 6.45872205e-06
            0 -2 1430 -0.0122480867
            -1 -3 1431 -0.00326440856</internalNodes>
          <leafValues> 0.332053423 -0.102356382 -0.175209165 0.138963774</leafValues></_>
        <_><internalNodes> 1 2 1432 0.00755308568
            0 -2 1433 -0.00176584162
            -1 -3 1434 -0.0129740313</internalNodes>
          <leafValues> -0.436775953 0.0857582241 0.0536448769 -0.436317205</leafValues></_>
        <_><internalNodes> 1 2 1435 0.000400620513
            0 -2 1436 0.000648740679
            -1 -3 1437 0.00042826822</internalNodes>
          <leafValues> -0.105922319 -0.0266225245 0.153448313 0.342694372</leafValues></_>
        <_><internalNodes> 1 2 1438 -0.0029940349
            0 -2 1439 -0.00506889075
            -1 -3 1440 0.00198650733</internalNodes>
          <leafValues> -0.0372242145 -0.019454699 -0.499478012 0.202740461</leafValues></_>
        <_><internalNodes> 1 2 1441 0.00375169935
            0 -2 1442 -0.0259569958
            -1 -3 1443 -0.038522765</internalNodes>
          <leafValues> -0.609135568 0.691725492 0.025515791 -0.578321099</leafValues></_>
        <_><internalNodes> 1 2 1444 -0.0153991422
            0 -2 1445 -0.0022733612
            -1 -3 1446 2.35438347e-05</internalNodes>
          <leafValues> -0.66226095 -0.113100313 0.584064662 0.0681275353</leafValues></_>
        <_><internalNodes> 1 2 1447 -0.00184893981
            0 -2 1448 -0.0061335396
            -1 -3 1449 -0.000738384668</internalNodes>
          <leafValues> 0.545126796 0.216653839 -0.340705931 -0.0246517807</leafValues></_>
        <_><internalNodes> 1 2 1450 -0.000142055564
            0 -2 1451 0.00314982235
            -1 -3 1452 0.000628065318</internalNodes>
          <leafValues> -0.144187883 -0.0839421228 0.23777242 0.191456467</leafValues></_>
        <_><internalNodes> 1 2 1453 0.000550888944
            0 -2 1454 0.00400132965
            -1 -3 1455 0.0112705529</internalNodes>
          <leafValues> 0.0740634724 -0.321897388 -0.286121666 0.0950094312</leafValues></_>
        <_><internalNodes> 1 2 1456 -1.07698143e-05
            0 -2 1457 -0.00123630697
            -1 -3 1458 0.000128289685</internalNodes>
          <leafValues> -0.310615003 -0.272831768 0.104582824 0.0078311488</leafValues></_>
        <_><internalNodes> 1 2 1459 -0.0296774358
            0 -2 1460 -0.00439463556
            -1 -3 1461 -3.20840627e-05</internalNodes>
          <leafValues> 0.419606119 0.0804223195 -0.833413839 -0.105111443</leafValues></_>
        <_><internalNodes> 1 2 1462 -0.017538663
            0 -2 1463 0.0518319309
            -1 -3 1464 0.0052447319</internalNodes>
          <leafValues> -0.507029831 0.0590672195 0.0534508638 -0.1950403</leafValues></_>
        <_><internalNodes> 1 2 1465 -0.00486198068
            0 -2 1466 -0.0407824218
            -1 -3 1467 3.05939466e-06</internalNodes>
          <leafValues> -0.268180132 -0.212775052 0.235538155 0.0239175949</leafValues></_>
        <_><internalNodes> 1 2 1468 0.000276713865
            0 -2 1469 -0.00286207348
            -1 -3 1470 0.00190003682</internalNodes>
          <leafValues> -0.24363032 -0.0643860996 -0.0022252081 0.237524405</leafValues></_>
        <_><internalNodes> 1 2 1471 0.00289566442
            0 -2 1472 0.0060623046
            -1 -3 1473 -0.0117483325</internalNodes>
          <leafValues> -0.0819684714 -0.441478282 0.351059854 0.215488225</leafValues></_>
        <_><internalNodes> 1 2 1474 -0.00192319602
            0 -2 1475 -0.000577717787
            -1 -3 1476 -0.00585513189</internalNodes>
          <leafValues> -0.191538692 0.127234712 0.0911924541 -0.367698193</leafValues></_>
        <_><internalNodes> 1 2 1477 -0.0229429528
            0 -2 1478 0.0145583525
            -1 -3 1479 -0.00471780263</internalNodes>
          <leafValues> -0.553874671 -0.501232922 0.546259344 0.0276840702</leafValues></_>
        <_><internalNodes> 1 2 1480 -0.002236492
            0 -2 1481 -0.00172843039
            -1 -3 1482 -0.000282305758</internalNodes>
          <leafValues> -0.255371094 -0.172336161 0.32708469 0.0402125418</leafValues></_>
        <_><internalNodes> 1 2 1483 0.000649305061
            0 -2 1484 -0.000432896195
            -1 -3 1485 -0.000520330854</internalNodes>
          <leafValues> 0.134128138 0.383805454 -0.11048089 0.0282816067</leafValues></_>
        <_><internalNodes> 1 2 1486 0.00154814869
            0 -2 1487 0.00264888816
            -1 -3 1488 -0.0076364316</internalNodes>
          <leafValues> 0.0891045779 0.156119749 -0.258516759 -0.283379078</leafValues></_>
        <_><internalNodes> 1 2 1489 0.0243239254
            0 -2 1490 -0.00180542306
            -1 -3 1491 0.0147756487</internalNodes>
          <leafValues> -0.759797394 -0.692980349 0.0217705444 0.216867954</leafValues></_>
        <_><internalNodes> 1 2 1492 0.071894303
            0 -2 1493 0.189466268
            -1 -3 1494 -0.000190399587</internalNodes>
          <leafValues> 0.0354518257 -0.543588638 -0.434761703 0.000208806872</leafValues></_>
        <_><internalNodes> 1 2 1495 -0.100701869
            0 -2 1496 -0.00206298195
            -1 -3 1497 1.73756853e-05</internalNodes>
          <leafValues> 0.121994697 -0.101592161 -0.790707767 0.0751203001</leafValues></_>
        <_><internalNodes> 1 2 1498 -0.000904573128
            0 -2 1499 -0.00469009206
            -1 -3 1500 0.00500653684</internalNodes>
          <leafValues> 0.362511069 0.0336846188 0.0190416519 -0.24827835</leafValues></_>
        <_><internalNodes> 1 2 1501 -0.00159446755
            0 -2 1502 0.00394166633
            -1 -3 1503 -0.000955628697</internalNodes>
          <leafValues> -0.287895203 -0.170784757 0.254093856 0.0756593421</leafValues></_>
        <_><internalNodes> 1 2 1504 -0.00179833639
            0 -2 1505 0.0231141038
            -1 -3 1506 -0.000551410019</internalNodes>
          <leafValues> -0.0629444793 0.0904839784 0.292602062 -0.152322963</leafValues></_>
        <_><internalNodes> 1 2 1507 -0.00840252638
            0 -2 1508 -0.000818703324
            -1 -3 1509 -0.00196384732</internalNodes>
          <leafValues> 0.341094494 -0.230086908 -0.322917253 0.0639345124</leafValues></_>
        <_><internalNodes> 1 2 1510 0.00015592901
            0 -2 1511 0.00417482108
            -1 -3 1512 0.00251366384</internalNodes>
          <leafValues> 0.0768668875 -0.172970697 -0.42078805 0.263624966</leafValues></_>
        <_><internalNodes> 1 2 1513 0.0052743908
            0 -2 1514 0.00759342499
            -1 -3 1515 -0.0280985981</internalNodes>
          <leafValues> -0.00537962373 0.474263638 -0.341991723 0.0841016546</leafValues></_>
        <_><internalNodes> 1 2 1516 0.115367293
            0 -2 1517 -0.00496285409
            -1 -3 1518 -0.000918440521</internalNodes>
          <leafValues> 0.229537621 -0.515325606 -0.018432498 -0.0555048436</leafValues></_>
        <_><internalNodes> 1 2 1519 0.00135048479
            0 -2 1520 2.37766653e-05
            -1 -3 1521 -0.00170765631</internalNodes>
          <leafValues> -0.212670058 0.0685750917 0.0825321004 -0.339180291</leafValues></_>
        <_><internalNodes> 1 2 1522 -0.00055583287
            0 -2 1523 -0.166833594
            -1 -3 1524 0.00371134281</internalNodes>
          <leafValues> 0.304332763 0.0590863042 -0.267639816 -0.332833141</leafValues></_>
        <_><internalNodes> 1 2 1525 -0.177000552
            0 -2 1526 0.0210803598
            -1 -3 1527 0.085415408</internalNodes>
          <leafValues> -0.634693086 0.0234775953 0.83323127 -0.548289418</leafValues></_>
        <_><internalNodes> 1 2 1528 0.00702095032
            0 -2 1529 -0.00758376718
            -1 -3 1530 0.0196167231</internalNodes>
          <leafValues> -0.215561062 0.300742477 0.0130545134 -0.470414907</leafValues></_>
      </weakClassifiers></_>
  </stages>
  <features>
    <_><rects><_>6 5 12 6 -1.</_><_>6 7 12 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 24 3 -1.</_><_>8 3 8 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 6 17 12 -1.</_><_>3 10 17 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 8 -1.</_><_>11 5 2 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 7 9 -1.</_><_>9 18 7 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 2 6 -1.</_><_>7 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 14 9 -1.</_><_>5 3 14 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 6 12 -1.</_><_>14 10 6 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 24 22 -1.</_><_>8 0 8 22 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 6 7 -1.</_><_>11 6 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 6 6 -1.</_><_>9 19 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 6 18 -1.</_><_>20 0 3 18 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 8 9 -1.</_><_>9 7 8 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 5 12 -1.</_><_>9 12 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 6 -1.</_><_>15 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 24 5 -1.</_><_>8 1 8 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 6 9 -1.</_><_>4 10 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 6 9 -1.</_><_>11 4 2 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 19 9 -1.</_><_>3 3 19 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 18 24 3 -1.</_><_>8 18 8 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 10 12 -1.</_><_>6 6 5 6 2.</_><_>11 12 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 9 4 -1.</_><_>7 10 9 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 9 6 -1.</_><_>8 18 9 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 3 14 -1.</_><_>9 13 3 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 6 20 -1.</_><_>2 0 2 20 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 4 3 -1.</_><_>10 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 2 4 13 -1.</_><_>20 2 2 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 13 12 -1.</_><_>7 11 13 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 9 15 -1.</_><_>3 3 3 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 3 4 -1.</_><_>10 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 2 8 10 -1.</_><_>13 2 4 5 2.</_><_>17 7 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 6 1 -1.</_><_>10 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 3 2 -1.</_><_>10 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 6 1 -1.</_><_>13 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 6 22 -1.</_><_>4 0 3 22 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 6 19 -1.</_><_>5 0 3 19 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 11 6 -1.</_><_>7 7 11 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 12 5 -1.</_><_>10 5 4 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 6 19 -1.</_><_>19 0 3 19 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 17 8 6 -1.</_><_>8 19 8 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 1 6 -1.</_><_>8 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 4 9 -1.</_><_>14 10 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 1 6 12 -1.</_><_>4 1 3 6 2.</_><_>7 7 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 10 10 -1.</_><_>8 7 5 5 2.</_><_>13 12 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 6 15 -1.</_><_>11 7 2 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 20 2 -1.</_><_>2 1 20 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 4 2 -1.</_><_>10 10 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 3 5 -1.</_><_>13 9 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 8 10 -1.</_><_>8 8 4 5 2.</_><_>12 13 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 11 4 6 -1.</_><_>6 14 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 1 6 10 -1.</_><_>14 1 3 5 2.</_><_>17 6 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 3 2 -1.</_><_>11 2 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 12 -1.</_><_>11 12 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 4 3 -1.</_><_>10 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 5 10 -1.</_><_>12 11 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 3 1 -1.</_><_>11 2 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 3 9 -1.</_><_>10 5 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 9 15 -1.</_><_>3 2 3 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 9 19 -1.</_><_>3 3 3 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 3 2 -1.</_><_>13 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 3 3 -1.</_><_>13 3 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 2 9 14 -1.</_><_>18 2 3 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 9 20 -1.</_><_>18 0 3 20 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 16 4 4 -1.</_><_>6 16 2 2 2.</_><_>8 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 8 10 -1.</_><_>7 7 4 5 2.</_><_>11 12 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 9 3 -1.</_><_>8 17 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 14 6 2 -1.</_><_>15 15 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 9 8 10 -1.</_><_>8 9 4 5 2.</_><_>12 14 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 8 9 -1.</_><_>5 3 8 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 5 3 -1.</_><_>5 18 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 17 6 2 -1.</_><_>13 17 3 1 2.</_><_>16 18 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 16 3 3 -1.</_><_>17 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 6 -1.</_><_>12 7 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 7 -1.</_><_>12 6 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 7 18 -1.</_><_>9 11 7 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 12 6 1 -1.</_><_>9 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 9 15 2 -1.</_><_>9 9 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 8 24 15 -1.</_><_>8 8 8 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 13 3 2 -1.</_><_>16 14 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 24 5 -1.</_><_>8 1 8 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 2 6 -1.</_><_>7 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 1 6 -1.</_><_>15 7 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 20 18 1 -1.</_><_>9 20 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 4 -1.</_><_>11 5 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 2 4 14 -1.</_><_>4 2 2 14 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 2 -1.</_><_>11 13 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 19 9 -1.</_><_>1 3 19 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 5 12 -1.</_><_>15 10 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 16 10 6 -1.</_><_>7 18 10 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 1 6 18 -1.</_><_>20 1 3 18 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 0 4 15 -1.</_><_>22 0 2 15 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 11 8 8 -1.</_><_>8 15 8 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 6 7 -1.</_><_>9 7 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 6 2 -1.</_><_>13 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 3 1 -1.</_><_>9 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 4 2 -1.</_><_>11 10 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 3 -1.</_><_>11 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 6 16 12 -1.</_><_>4 6 8 6 2.</_><_>12 12 8 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 5 16 12 -1.</_><_>5 5 8 6 2.</_><_>13 11 8 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 4 6 -1.</_><_>10 4 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 3 1 -1.</_><_>9 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 2 3 -1.</_><_>15 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 3 7 -1.</_><_>14 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 2 3 3 -1.</_><_>14 2 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 9 18 -1.</_><_>3 0 3 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 6 9 11 -1.</_><_>3 6 3 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 4 3 -1.</_><_>10 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 3 3 -1.</_><_>5 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 2 12 -1.</_><_>12 13 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 6 8 -1.</_><_>11 10 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 13 4 6 -1.</_><_>17 15 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 2 9 -1.</_><_>8 3 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 2 20 2 -1.</_><_>2 2 10 1 2.</_><_>12 3 10 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 4 -1.</_><_>13 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 4 16 -1.</_><_>15 0 2 16 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 12 6 1 -1.</_><_>9 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 14 4 3 -1.</_><_>3 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 5 4 3 -1.</_><_>14 6 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 15 7 -1.</_><_>10 7 5 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 10 4 3 -1.</_><_>8 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 5 6 14 -1.</_><_>19 5 2 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 7 3 -1.</_><_>8 17 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 3 3 -1.</_><_>11 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 14 5 3 -1.</_><_>16 15 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 2 3 -1.</_><_>3 11 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 6 3 -1.</_><_>9 16 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 1 8 -1.</_><_>12 19 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 9 3 3 -1.</_><_>19 10 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 7 8 13 -1.</_><_>5 7 4 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 8 4 11 -1.</_><_>18 8 2 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 3 3 -1.</_><_>7 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 18 24 -1.</_><_>12 0 9 24 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 2 6 -1.</_><_>12 7 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 6 10 -1.</_><_>9 8 3 5 2.</_><_>12 13 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 4 5 -1.</_><_>14 6 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 6 1 -1.</_><_>12 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 0 3 5 -1.</_><_>12 0 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 17 4 2 -1.</_><_>6 17 2 1 2.</_><_>8 18 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 12 3 3 -1.</_><_>3 13 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 3 3 -1.</_><_>15 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 9 2 3 -1.</_><_>20 10 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 6 -1.</_><_>12 7 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 3 2 -1.</_><_>11 15 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 2 -1.</_><_>12 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 8 1 -1.</_><_>13 8 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 24 17 -1.</_><_>8 5 8 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 17 1 3 -1.</_><_>14 18 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 6 6 -1.</_><_>10 13 3 3 2.</_><_>13 16 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 13 5 3 -1.</_><_>9 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 2 2 -1.</_><_>10 11 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 3 -1.</_><_>11 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 2 6 4 -1.</_><_>5 2 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 1 3 3 -1.</_><_>13 1 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 2 5 -1.</_><_>12 5 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 3 3 -1.</_><_>10 10 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 18 2 2 -1.</_><_>14 18 1 1 2.</_><_>15 19 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 2 6 -1.</_><_>11 14 1 3 2.</_><_>12 17 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 5 -1.</_><_>11 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 15 2 2 -1.</_><_>19 16 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 3 4 -1.</_><_>9 3 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 4 3 -1.</_><_>10 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 4 10 1 -1.</_><_>18 4 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 1 6 -1.</_><_>7 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 6 2 -1.</_><_>10 7 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 1 6 -1.</_><_>16 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 3 2 -1.</_><_>14 8 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 3 10 2 -1.</_><_>6 3 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 20 4 4 -1.</_><_>10 22 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 18 6 4 -1.</_><_>7 18 3 2 2.</_><_>10 20 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 19 24 1 -1.</_><_>8 19 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 2 7 -1.</_><_>13 6 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 4 6 -1.</_><_>8 7 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 8 2 1 -1.</_><_>14 8 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 5 12 -1.</_><_>10 12 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 15 5 -1.</_><_>9 7 5 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 2 3 -1.</_><_>11 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 24 20 -1.</_><_>8 1 8 20 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 4 3 -1.</_><_>10 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 10 12 5 -1.</_><_>10 10 4 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 3 2 -1.</_><_>11 11 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 9 6 -1.</_><_>8 5 9 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 2 6 -1.</_><_>11 5 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 10 12 -1.</_><_>7 7 5 6 2.</_><_>12 13 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 10 6 -1.</_><_>13 7 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 3 4 -1.</_><_>15 14 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 1 3 4 -1.</_><_>11 1 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 14 8 -1.</_><_>4 4 14 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 6 1 -1.</_><_>11 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 16 2 4 -1.</_><_>9 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 2 2 -1.</_><_>10 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 6 18 -1.</_><_>6 11 6 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 15 2 -1.</_><_>4 1 15 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 6 15 -1.</_><_>14 2 2 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 2 4 2 -1.</_><_>3 3 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 5 -1.</_><_>11 8 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 6 -1.</_><_>12 6 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 5 2 -1.</_><_>12 9 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 13 2 3 -1.</_><_>5 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 13 6 3 -1.</_><_>3 14 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 5 5 12 -1.</_><_>5 9 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 2 3 5 -1.</_><_>15 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 8 4 9 -1.</_><_>5 11 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 3 3 -1.</_><_>15 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 6 12 -1.</_><_>2 5 2 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 2 2 -1.</_><_>8 11 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 6 11 -1.</_><_>2 2 2 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 1 2 -1.</_><_>7 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 6 6 -1.</_><_>8 15 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 16 21 -1.</_><_>13 1 8 21 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 2 7 -1.</_><_>10 3 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 5 3 8 -1.</_><_>21 5 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 10 10 -1.</_><_>7 0 5 5 2.</_><_>12 5 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 24 6 -1.</_><_>0 1 12 3 2.</_><_>12 4 12 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 8 4 -1.</_><_>20 0 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 1 6 -1.</_><_>14 15 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 3 3 -1.</_><_>12 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 3 5 -1.</_><_>12 6 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 15 7 6 -1.</_><_>13 17 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 4 3 -1.</_><_>10 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 4 2 -1.</_><_>14 16 2 1 2.</_><_>16 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 2 6 -1.</_><_>12 14 1 3 2.</_><_>13 17 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 3 8 -1.</_><_>9 0 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 1 9 11 -1.</_><_>17 1 3 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 5 3 -1.</_><_>10 16 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 3 3 -1.</_><_>10 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 15 7 3 -1.</_><_>15 16 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 2 2 8 -1.</_><_>14 2 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 4 2 -1.</_><_>9 10 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 5 6 16 -1.</_><_>21 5 3 16 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 3 -1.</_><_>10 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 5 -1.</_><_>11 9 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 13 8 3 -1.</_><_>8 14 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 1 9 17 -1.</_><_>17 1 3 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 2 9 17 -1.</_><_>18 2 3 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 2 12 -1.</_><_>17 0 1 6 2.</_><_>18 6 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 12 2 -1.</_><_>12 8 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 6 -1.</_><_>9 9 3 3 2.</_><_>12 12 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 4 6 -1.</_><_>13 8 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 2 8 -1.</_><_>6 2 1 4 2.</_><_>7 6 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 2 8 -1.</_><_>7 0 1 4 2.</_><_>8 4 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 4 3 -1.</_><_>6 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 1 9 -1.</_><_>10 13 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 8 5 3 -1.</_><_>19 9 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 12 12 9 -1.</_><_>4 12 4 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 3 3 -1.</_><_>6 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 3 3 -1.</_><_>7 5 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 4 4 3 -1.</_><_>1 5 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 3 6 -1.</_><_>14 0 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 12 12 -1.</_><_>6 6 12 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 6 -1.</_><_>12 8 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 4 -1.</_><_>12 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 3 4 -1.</_><_>8 2 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 18 3 5 -1.</_><_>11 18 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 13 4 3 -1.</_><_>17 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 13 3 3 -1.</_><_>17 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 21 12 -1.</_><_>0 8 21 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 3 6 8 -1.</_><_>20 3 2 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 1 6 16 -1.</_><_>20 1 2 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 7 4 6 -1.</_><_>18 10 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 2 1 -1.</_><_>16 10 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 3 8 -1.</_><_>13 6 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 15 -1.</_><_>12 9 3 15 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 9 14 2 -1.</_><_>0 9 7 1 2.</_><_>7 10 7 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 5 6 2 -1.</_><_>13 6 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 3 6 -1.</_><_>10 0 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 3 9 -1.</_><_>10 4 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 6 3 6 -1.</_><_>4 9 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 2 21 17 -1.</_><_>9 2 7 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 3 5 -1.</_><_>11 15 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 12 19 -1.</_><_>4 0 4 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 2 3 -1.</_><_>15 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 3 1 -1.</_><_>12 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 1 10 10 -1.</_><_>9 6 10 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 3 3 -1.</_><_>15 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 4 5 6 -1.</_><_>19 6 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 9 6 7 -1.</_><_>9 9 3 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 3 6 4 -1.</_><_>19 3 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 3 3 -1.</_><_>11 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 18 6 3 -1.</_><_>16 19 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 14 12 1 -1.</_><_>10 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 4 20 12 -1.</_><_>4 4 10 6 2.</_><_>14 10 10 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 10 20 4 -1.</_><_>4 12 20 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 6 3 -1.</_><_>9 8 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 20 18 2 -1.</_><_>9 20 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 6 10 -1.</_><_>4 13 3 5 2.</_><_>7 18 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 4 3 -1.</_><_>4 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 6 2 -1.</_><_>7 7 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 16 3 2 -1.</_><_>3 17 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 3 2 -1.</_><_>13 7 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 16 16 6 -1.</_><_>0 18 16 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 5 5 3 -1.</_><_>14 6 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 5 3 2 -1.</_><_>14 5 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 1 4 16 -1.</_><_>15 1 2 16 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 11 8 4 -1.</_><_>4 11 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 2 3 -1.</_><_>7 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 2 -1.</_><_>11 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 3 -1.</_><_>11 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 1 2 8 -1.</_><_>9 1 1 4 2.</_><_>10 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 6 1 -1.</_><_>11 7 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 4 6 -1.</_><_>10 13 2 3 2.</_><_>12 16 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 11 4 3 -1.</_><_>18 12 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 16 10 7 -1.</_><_>18 16 5 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 11 3 3 -1.</_><_>19 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 3 3 -1.</_><_>8 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 8 1 4 -1.</_><_>16 10 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 8 8 -1.</_><_>9 7 4 4 2.</_><_>13 11 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 1 3 -1.</_><_>11 14 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 6 3 -1.</_><_>11 11 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 1 3 -1.</_><_>11 13 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 24 1 -1.</_><_>8 4 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 8 5 6 -1.</_><_>5 10 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 2 9 -1.</_><_>7 10 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 6 6 -1.</_><_>14 10 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 21 9 -1.</_><_>3 3 21 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 6 3 -1.</_><_>11 6 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 6 6 -1.</_><_>9 19 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 3 3 -1.</_><_>11 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 1 6 19 -1.</_><_>19 1 3 19 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 6 18 -1.</_><_>4 1 3 18 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 6 17 -1.</_><_>3 0 2 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 7 8 14 -1.</_><_>3 7 4 7 2.</_><_>7 14 4 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 5 6 -1.</_><_>8 6 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 12 3 -1.</_><_>10 7 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 5 8 -1.</_><_>7 11 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 7 8 -1.</_><_>11 10 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 1 18 23 -1.</_><_>11 1 9 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 12 2 -1.</_><_>10 13 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 6 1 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 13 6 3 -1.</_><_>9 14 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 11 15 3 -1.</_><_>3 12 15 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 3 3 2 -1.</_><_>17 4 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 3 10 2 -1.</_><_>19 3 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 3 2 -1.</_><_>15 1 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 6 4 -1.</_><_>4 15 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 12 11 9 -1.</_><_>3 15 11 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 10 23 -1.</_><_>5 0 5 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 4 4 -1.</_><_>14 16 2 2 2.</_><_>16 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 15 1 6 -1.</_><_>16 17 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 14 4 3 -1.</_><_>18 14 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 2 8 -1.</_><_>11 14 1 4 2.</_><_>12 18 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 3 4 -1.</_><_>10 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 1 18 22 -1.</_><_>12 1 9 22 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 24 8 -1.</_><_>0 1 12 4 2.</_><_>12 5 12 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 12 12 -1.</_><_>6 6 6 6 2.</_><_>12 12 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 3 3 -1.</_><_>14 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 3 5 -1.</_><_>13 9 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 3 7 -1.</_><_>10 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 2 3 -1.</_><_>17 7 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 6 14 -1.</_><_>7 12 6 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 10 10 -1.</_><_>7 5 10 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 15 3 3 -1.</_><_>17 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 3 3 -1.</_><_>9 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 18 8 3 -1.</_><_>17 18 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 4 -1.</_><_>9 9 3 2 2.</_><_>12 11 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 6 4 -1.</_><_>12 7 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 3 8 -1.</_><_>9 0 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 4 -1.</_><_>12 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 4 -1.</_><_>12 6 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 8 14 2 -1.</_><_>1 9 14 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 3 5 -1.</_><_>12 14 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 12 1 -1.</_><_>11 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 2 12 18 -1.</_><_>10 2 6 18 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 13 1 6 -1.</_><_>12 16 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 9 13 -1.</_><_>18 6 3 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 7 -1.</_><_>11 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 5 -1.</_><_>11 0 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 9 10 -1.</_><_>9 5 9 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 9 17 -1.</_><_>18 0 3 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 2 6 11 -1.</_><_>21 2 3 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 6 4 10 -1.</_><_>17 6 2 5 2.</_><_>19 11 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 17 18 7 -1.</_><_>12 17 6 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 1 8 -1.</_><_>8 10 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 6 3 -1.</_><_>10 7 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 4 5 -1.</_><_>14 4 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 3 6 5 -1.</_><_>15 3 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 3 -1.</_><_>11 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 4 3 -1.</_><_>10 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 2 3 -1.</_><_>9 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 3 3 -1.</_><_>4 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 2 3 -1.</_><_>10 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 17 3 3 -1.</_><_>16 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 20 12 -1.</_><_>0 4 10 6 2.</_><_>10 10 10 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 24 17 -1.</_><_>12 4 12 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 15 2 3 -1.</_><_>13 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 1 2 -1.</_><_>14 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 2 3 -1.</_><_>12 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 4 3 -1.</_><_>10 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 1 3 -1.</_><_>9 18 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 8 3 -1.</_><_>9 18 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 5 3 -1.</_><_>9 9 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 18 3 4 -1.</_><_>10 18 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 4 20 -1.</_><_>11 12 4 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 13 7 2 -1.</_><_>15 14 7 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 14 2 3 -1.</_><_>18 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 4 9 -1.</_><_>13 9 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 3 3 4 -1.</_><_>14 3 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 10 8 -1.</_><_>11 9 10 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 3 -1.</_><_>7 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 5 6 -1.</_><_>0 6 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 4 9 3 -1.</_><_>5 5 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 8 8 -1.</_><_>7 6 8 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 2 8 -1.</_><_>7 4 1 4 2.</_><_>8 8 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 2 8 -1.</_><_>7 4 1 4 2.</_><_>8 8 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 6 4 -1.</_><_>11 7 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 4 3 -1.</_><_>6 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 8 3 -1.</_><_>6 7 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 4 3 -1.</_><_>10 10 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 4 13 -1.</_><_>10 4 2 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 12 18 -1.</_><_>10 0 6 18 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 8 4 3 -1.</_><_>1 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 2 6 6 -1.</_><_>18 4 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 2 6 -1.</_><_>14 0 1 3 2.</_><_>15 3 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 6 2 -1.</_><_>7 1 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 15 2 -1.</_><_>12 8 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 18 18 6 -1.</_><_>6 18 6 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 5 6 5 -1.</_><_>14 5 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 2 9 17 -1.</_><_>4 2 3 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 3 3 -1.</_><_>10 11 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 10 12 -1.</_><_>6 5 5 6 2.</_><_>11 11 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 1 9 -1.</_><_>10 14 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 7 21 -1.</_><_>8 10 7 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 3 3 -1.</_><_>9 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 3 3 -1.</_><_>10 13 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 6 6 -1.</_><_>8 5 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 12 2 -1.</_><_>7 1 12 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 3 3 -1.</_><_>3 11 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 4 3 -1.</_><_>14 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 2 4 -1.</_><_>10 10 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 3 3 -1.</_><_>15 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 4 5 6 -1.</_><_>17 6 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 4 3 -1.</_><_>14 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 3 4 -1.</_><_>13 3 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 4 6 6 -1.</_><_>11 7 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 6 2 3 -1.</_><_>20 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 14 5 3 -1.</_><_>2 15 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 15 2 2 -1.</_><_>3 16 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 9 17 -1.</_><_>3 4 3 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 14 2 2 -1.</_><_>13 14 1 1 2.</_><_>14 15 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 15 3 3 -1.</_><_>18 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 1 3 -1.</_><_>12 15 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 4 8 -1.</_><_>10 16 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 9 1 12 -1.</_><_>14 15 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 9 3 6 -1.</_><_>6 12 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 2 6 -1.</_><_>15 5 1 3 2.</_><_>16 8 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 5 -1.</_><_>11 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 1 12 13 -1.</_><_>13 1 6 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 3 -1.</_><_>11 8 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 12 2 3 -1.</_><_>5 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 8 4 -1.</_><_>13 6 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 3 2 -1.</_><_>10 4 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 2 11 -1.</_><_>1 0 1 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 4 4 3 -1.</_><_>5 5 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 6 15 -1.</_><_>2 1 2 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 4 4 1 -1.</_><_>6 4 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 18 3 5 -1.</_><_>14 18 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 4 3 -1.</_><_>10 6 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 4 4 -1.</_><_>12 5 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 10 2 1 -1.</_><_>8 10 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 2 1 -1.</_><_>9 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 6 21 14 -1.</_><_>9 6 7 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 3 5 -1.</_><_>9 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 2 22 -1.</_><_>15 0 1 22 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 19 10 4 -1.</_><_>13 19 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 5 2 -1.</_><_>11 10 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 2 3 -1.</_><_>12 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 9 4 -1.</_><_>10 9 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 20 6 3 -1.</_><_>9 21 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>23 0 1 2 -1.</_><_>23 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 20 9 3 -1.</_><_>6 21 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 11 6 10 -1.</_><_>3 11 3 5 2.</_><_>6 16 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 8 14 -1.</_><_>15 10 4 7 2.</_><_>19 17 4 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 11 9 2 -1.</_><_>7 11 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 2 2 -1.</_><_>15 12 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 16 22 -1.</_><_>13 2 8 22 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 19 4 3 -1.</_><_>13 19 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 2 6 15 -1.</_><_>18 2 2 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 2 3 -1.</_><_>10 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 3 2 -1.</_><_>10 12 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 13 5 3 -1.</_><_>9 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 3 7 -1.</_><_>11 15 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 12 3 3 -1.</_><_>3 13 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 2 5 -1.</_><_>11 7 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 6 6 -1.</_><_>5 9 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 2 5 12 -1.</_><_>1 6 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 3 3 -1.</_><_>7 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 6 4 -1.</_><_>9 10 3 2 2.</_><_>12 12 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 18 13 -1.</_><_>14 1 9 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 2 6 -1.</_><_>9 15 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 8 8 -1.</_><_>8 10 4 4 2.</_><_>12 14 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 9 20 -1.</_><_>18 0 3 20 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 2 13 18 -1.</_><_>2 11 13 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 6 4 -1.</_><_>12 9 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 6 1 -1.</_><_>9 4 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 8 4 -1.</_><_>8 10 8 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 0 3 5 -1.</_><_>12 0 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 17 3 7 -1.</_><_>12 17 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 3 -1.</_><_>12 8 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 3 1 -1.</_><_>12 2 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 3 1 -1.</_><_>10 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 8 4 -1.</_><_>8 2 8 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 21 5 -1.</_><_>8 1 7 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 9 2 -1.</_><_>11 7 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 9 -1.</_><_>15 10 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 1 6 -1.</_><_>7 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 2 4 -1.</_><_>7 9 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 20 15 1 -1.</_><_>9 20 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 18 9 -1.</_><_>3 3 18 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 3 12 4 -1.</_><_>6 5 12 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 15 -1.</_><_>11 12 3 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 9 19 -1.</_><_>16 0 3 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 24 21 -1.</_><_>8 3 8 21 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 8 8 -1.</_><_>10 6 4 4 2.</_><_>14 10 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 12 -1.</_><_>11 5 2 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 2 6 15 -1.</_><_>5 2 2 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 19 10 4 -1.</_><_>7 21 10 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 3 2 -1.</_><_>10 11 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 4 3 -1.</_><_>10 11 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 14 4 2 -1.</_><_>8 14 2 1 2.</_><_>10 15 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 4 14 4 -1.</_><_>1 4 7 2 2.</_><_>8 6 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 6 4 -1.</_><_>6 1 3 2 2.</_><_>9 3 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 15 6 -1.</_><_>10 7 5 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 3 4 -1.</_><_>14 15 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 10 10 8 -1.</_><_>7 10 5 4 2.</_><_>12 14 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 9 1 8 -1.</_><_>16 13 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 3 3 -1.</_><_>10 10 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 9 6 2 -1.</_><_>8 9 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 3 -1.</_><_>11 8 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 4 3 -1.</_><_>10 10 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 9 12 8 -1.</_><_>6 13 12 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 1 12 -1.</_><_>9 13 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 3 -1.</_><_>11 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 8 10 -1.</_><_>9 7 4 5 2.</_><_>13 12 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 12 12 -1.</_><_>6 5 6 6 2.</_><_>12 11 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 5 4 -1.</_><_>4 14 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 14 23 -1.</_><_>12 0 7 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 3 2 -1.</_><_>12 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 15 3 3 -1.</_><_>17 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 2 13 6 -1.</_><_>4 5 13 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 1 6 -1.</_><_>16 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 10 6 -1.</_><_>7 5 5 3 2.</_><_>12 8 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 6 3 -1.</_><_>10 16 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 1 6 -1.</_><_>11 18 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 6 19 -1.</_><_>5 0 2 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 8 24 -1.</_><_>7 12 8 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 3 7 -1.</_><_>15 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 2 18 20 -1.</_><_>13 2 9 20 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 4 3 -1.</_><_>10 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 14 2 3 -1.</_><_>4 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 12 6 5 -1.</_><_>5 12 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 4 3 -1.</_><_>10 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 10 12 -1.</_><_>7 0 5 6 2.</_><_>12 6 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 8 6 -1.</_><_>12 7 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 2 12 -1.</_><_>16 0 1 6 2.</_><_>17 6 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 1 22 6 -1.</_><_>2 1 11 3 2.</_><_>13 4 11 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 2 16 2 -1.</_><_>3 2 8 1 2.</_><_>11 3 8 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 6 6 -1.</_><_>12 6 2 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 5 -1.</_><_>13 8 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 10 4 -1.</_><_>13 6 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 5 -1.</_><_>11 8 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 18 3 4 -1.</_><_>12 18 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 4 6 -1.</_><_>9 14 2 3 2.</_><_>11 17 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 16 6 8 -1.</_><_>9 20 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 0 3 4 -1.</_><_>13 0 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 11 8 -1.</_><_>8 4 11 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 3 1 -1.</_><_>9 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 7 10 -1.</_><_>7 10 7 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 7 6 6 -1.</_><_>6 7 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 5 3 3 -1.</_><_>14 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 15 2 -1.</_><_>5 1 15 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 12 12 -1.</_><_>11 2 6 6 2.</_><_>17 8 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 4 8 -1.</_><_>10 7 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 18 4 3 -1.</_><_>15 19 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 2 6 -1.</_><_>14 18 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 9 4 -1.</_><_>7 7 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 3 5 -1.</_><_>7 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 14 11 -1.</_><_>11 12 7 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 5 4 3 -1.</_><_>1 6 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 3 3 -1.</_><_>15 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 4 3 -1.</_><_>12 16 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 10 1 3 -1.</_><_>4 11 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 14 4 3 -1.</_><_>17 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 17 3 6 -1.</_><_>13 17 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 9 5 -1.</_><_>17 12 3 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 16 8 3 -1.</_><_>7 17 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 17 5 3 -1.</_><_>6 18 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 4 3 -1.</_><_>5 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 3 -1.</_><_>11 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 8 3 -1.</_><_>10 7 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 3 3 -1.</_><_>10 10 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 17 1 4 -1.</_><_>12 19 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 15 3 -1.</_><_>14 17 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 2 3 -1.</_><_>5 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 8 4 6 -1.</_><_>19 10 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 13 4 4 -1.</_><_>18 13 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 15 1 2 -1.</_><_>19 16 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 3 2 -1.</_><_>12 11 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 16 -1.</_><_>11 6 1 8 2.</_><_>12 14 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 8 12 3 -1.</_><_>8 8 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 12 2 -1.</_><_>11 9 6 1 2.</_><_>17 10 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 5 2 4 -1.</_><_>14 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 16 6 5 -1.</_><_>20 16 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 3 8 -1.</_><_>14 0 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 4 6 -1.</_><_>7 4 2 3 2.</_><_>9 7 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 11 -1.</_><_>20 0 2 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 4 6 11 -1.</_><_>20 4 2 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 3 1 -1.</_><_>16 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 8 4 -1.</_><_>20 0 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 14 2 3 -1.</_><_>13 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 3 3 -1.</_><_>10 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 1 9 -1.</_><_>13 14 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 6 18 -1.</_><_>3 0 2 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 9 17 -1.</_><_>3 0 3 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 1 16 23 -1.</_><_>11 1 8 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 3 7 -1.</_><_>9 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 4 7 15 -1.</_><_>2 9 7 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 4 3 -1.</_><_>14 5 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 1 2 -1.</_><_>0 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 3 -1.</_><_>11 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 2 4 -1.</_><_>1 0 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 3 -1.</_><_>11 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 8 -1.</_><_>11 16 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 3 -1.</_><_>11 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 4 3 -1.</_><_>5 18 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 9 6 7 -1.</_><_>9 9 3 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 15 6 8 -1.</_><_>2 15 3 4 2.</_><_>5 19 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 3 2 -1.</_><_>12 2 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 8 8 -1.</_><_>7 4 8 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 2 19 -1.</_><_>9 0 1 19 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 2 2 -1.</_><_>14 13 1 1 2.</_><_>15 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 8 3 -1.</_><_>8 11 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 8 12 1 -1.</_><_>7 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 3 3 -1.</_><_>6 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 5 3 -1.</_><_>6 8 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 7 4 3 -1.</_><_>1 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 14 24 6 -1.</_><_>8 14 8 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 4 7 -1.</_><_>17 10 2 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 15 8 -1.</_><_>5 18 15 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 14 4 8 -1.</_><_>15 14 2 4 2.</_><_>17 18 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 2 10 -1.</_><_>17 0 1 5 2.</_><_>18 5 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 2 6 -1.</_><_>13 14 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 5 3 3 -1.</_><_>19 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 5 3 6 -1.</_><_>13 5 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 24 12 -1.</_><_>8 4 8 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 10 6 1 -1.</_><_>16 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 3 2 10 -1.</_><_>15 3 1 5 2.</_><_>16 8 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 2 6 -1.</_><_>12 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 3 3 -1.</_><_>10 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 10 9 -1.</_><_>9 15 10 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 1 3 -1.</_><_>11 15 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 2 5 -1.</_><_>10 4 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 5 6 -1.</_><_>8 3 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 16 3 3 -1.</_><_>16 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 13 6 3 -1.</_><_>15 14 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 19 12 3 -1.</_><_>16 19 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 3 -1.</_><_>11 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 1 3 -1.</_><_>12 10 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 8 13 6 -1.</_><_>4 10 13 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 4 -1.</_><_>9 9 3 2 2.</_><_>12 11 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 3 3 -1.</_><_>6 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 4 3 -1.</_><_>6 6 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 3 3 -1.</_><_>9 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 3 4 -1.</_><_>10 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 4 3 -1.</_><_>8 1 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 3 -1.</_><_>12 8 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 18 3 5 -1.</_><_>10 18 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 15 2 -1.</_><_>13 18 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 10 2 3 -1.</_><_>8 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 1 6 -1.</_><_>9 15 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 8 8 -1.</_><_>6 7 4 4 2.</_><_>10 11 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 4 3 12 -1.</_><_>6 8 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 3 8 -1.</_><_>15 0 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 5 20 12 -1.</_><_>1 5 10 6 2.</_><_>11 11 10 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 2 11 -1.</_><_>12 10 1 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 4 6 -1.</_><_>2 1 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 4 8 -1.</_><_>2 0 2 4 2.</_><_>4 4 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 14 -1.</_><_>18 7 6 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 13 1 3 -1.</_><_>5 14 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 4 4 -1.</_><_>8 12 2 2 2.</_><_>10 14 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 5 1 3 -1.</_><_>16 6 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 4 3 3 -1.</_><_>14 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 3 6 1 -1.</_><_>18 3 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 10 2 -1.</_><_>12 3 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 3 6 -1.</_><_>14 7 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 7 15 3 -1.</_><_>7 7 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 3 3 -1.</_><_>13 11 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 4 20 20 -1.</_><_>11 4 10 20 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 18 18 4 -1.</_><_>6 18 6 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>22 5 2 17 -1.</_><_>23 5 1 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 3 2 -1.</_><_>10 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 14 12 -1.</_><_>5 6 14 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 3 -1.</_><_>7 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 15 5 4 -1.</_><_>15 17 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 10 21 -1.</_><_>5 3 5 21 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 9 24 -1.</_><_>0 8 9 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 10 3 2 -1.</_><_>1 11 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 7 6 -1.</_><_>8 20 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 13 4 10 -1.</_><_>16 13 2 5 2.</_><_>18 18 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 11 6 12 -1.</_><_>15 11 3 6 2.</_><_>18 17 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 17 4 4 -1.</_><_>14 17 2 2 2.</_><_>16 19 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 8 5 -1.</_><_>12 7 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 2 1 -1.</_><_>11 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 3 1 -1.</_><_>10 11 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 3 2 -1.</_><_>15 6 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 12 2 -1.</_><_>4 4 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 1 2 8 -1.</_><_>4 1 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 2 12 -1.</_><_>5 0 1 6 2.</_><_>6 6 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 16 2 2 -1.</_><_>7 16 1 1 2.</_><_>8 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 2 2 -1.</_><_>8 16 1 1 2.</_><_>9 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 16 2 3 -1.</_><_>7 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 6 4 3 -1.</_><_>1 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 8 2 -1.</_><_>13 11 4 1 2.</_><_>17 12 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 3 10 7 -1.</_><_>7 3 5 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 10 2 3 -1.</_><_>18 11 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 10 6 -1.</_><_>7 3 10 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 6 8 -1.</_><_>4 13 3 4 2.</_><_>7 17 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 3 8 -1.</_><_>8 3 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 12 4 -1.</_><_>4 1 4 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 3 -1.</_><_>11 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 5 1 3 -1.</_><_>16 6 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 4 3 3 -1.</_><_>17 5 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 5 3 -1.</_><_>14 9 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 8 5 2 -1.</_><_>13 9 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 8 15 -1.</_><_>10 12 8 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 1 8 -1.</_><_>14 11 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 4 4 3 -1.</_><_>19 5 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 12 6 -1.</_><_>6 3 12 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 3 13 6 -1.</_><_>5 5 13 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 18 3 3 -1.</_><_>5 19 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 2 3 -1.</_><_>9 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 2 4 -1.</_><_>11 12 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 2 9 -1.</_><_>9 14 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 2 -1.</_><_>11 0 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 13 2 3 -1.</_><_>9 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 8 10 -1.</_><_>7 7 4 5 2.</_><_>11 12 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 8 1 -1.</_><_>13 8 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 6 8 -1.</_><_>10 6 2 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 4 7 -1.</_><_>12 15 2 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 2 10 -1.</_><_>7 6 1 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 4 4 -1.</_><_>10 6 2 2 2.</_><_>12 8 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 18 3 5 -1.</_><_>11 18 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 10 2 12 -1.</_><_>5 16 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 3 3 -1.</_><_>6 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 1 2 1 -1.</_><_>5 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 6 4 8 -1.</_><_>6 6 2 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 16 3 -1.</_><_>0 1 16 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 3 2 -1.</_><_>9 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 2 13 -1.</_><_>7 0 1 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 9 18 4 -1.</_><_>8 9 6 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 13 -1.</_><_>21 0 3 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 1 3 15 -1.</_><_>21 1 1 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 12 1 -1.</_><_>15 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 13 2 2 -1.</_><_>8 13 1 1 2.</_><_>9 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 3 3 -1.</_><_>10 13 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 3 3 -1.</_><_>10 13 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 20 7 3 -1.</_><_>16 21 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 3 3 -1.</_><_>13 3 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 2 3 -1.</_><_>15 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 10 10 -1.</_><_>7 0 5 5 2.</_><_>12 5 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 1 4 3 -1.</_><_>20 2 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 6 18 10 -1.</_><_>7 6 6 10 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 17 1 2 -1.</_><_>4 18 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 6 4 -1.</_><_>4 18 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 2 4 -1.</_><_>11 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 17 2 6 -1.</_><_>11 17 1 3 2.</_><_>12 20 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 6 16 -1.</_><_>6 13 6 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 3 3 -1.</_><_>14 5 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 3 3 -1.</_><_>11 16 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 3 1 2 -1.</_><_>16 4 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 4 5 -1.</_><_>12 5 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 6 3 -1.</_><_>7 7 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 6 8 -1.</_><_>11 10 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 0 4 9 -1.</_><_>22 0 2 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 2 6 -1.</_><_>12 5 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 6 3 -1.</_><_>13 10 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 4 10 -1.</_><_>7 2 2 5 2.</_><_>9 7 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 3 -1.</_><_>15 8 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 9 3 -1.</_><_>12 8 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 4 3 -1.</_><_>11 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 6 8 -1.</_><_>7 6 3 4 2.</_><_>10 10 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 8 10 -1.</_><_>10 5 4 5 2.</_><_>14 10 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 13 4 8 -1.</_><_>5 13 2 4 2.</_><_>7 17 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 3 6 6 -1.</_><_>15 3 3 3 2.</_><_>18 6 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 19 12 2 -1.</_><_>15 19 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 20 3 4 -1.</_><_>11 22 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 4 4 -1.</_><_>14 16 2 2 2.</_><_>16 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 18 2 4 -1.</_><_>15 20 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 4 12 -1.</_><_>5 0 2 6 2.</_><_>7 6 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 5 12 -1.</_><_>8 13 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 6 18 -1.</_><_>11 4 2 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 7 4 -1.</_><_>4 2 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 16 4 4 -1.</_><_>6 16 2 2 2.</_><_>8 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 2 4 -1.</_><_>12 11 1 2 2.</_><_>13 13 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 15 2 6 -1.</_><_>7 17 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 6 9 -1.</_><_>6 3 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 12 14 -1.</_><_>9 0 4 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 4 8 18 -1.</_><_>6 10 8 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 13 4 2 -1.</_><_>15 14 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 6 3 -1.</_><_>14 13 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 4 18 20 -1.</_><_>14 4 9 20 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 4 2 -1.</_><_>12 14 2 1 2.</_><_>14 15 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 3 3 -1.</_><_>11 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 19 2 -1.</_><_>4 1 19 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 12 6 3 -1.</_><_>3 13 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 11 8 3 -1.</_><_>2 12 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 5 6 -1.</_><_>0 4 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 6 1 -1.</_><_>11 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 9 11 -1.</_><_>11 0 3 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 9 8 -1.</_><_>7 4 9 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 10 16 3 -1.</_><_>4 11 16 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 4 6 -1.</_><_>10 9 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 8 2 -1.</_><_>8 9 8 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 1 12 -1.</_><_>14 14 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 17 8 4 -1.</_><_>12 17 4 2 2.</_><_>16 19 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 3 13 -1.</_><_>7 0 1 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 3 4 -1.</_><_>11 9 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 3 5 -1.</_><_>12 9 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 3 3 -1.</_><_>11 14 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 6 11 -1.</_><_>3 2 3 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 6 6 16 -1.</_><_>2 6 3 8 2.</_><_>5 14 3 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 4 6 -1.</_><_>7 7 2 3 2.</_><_>9 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 12 2 3 -1.</_><_>18 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 7 3 14 -1.</_><_>18 14 3 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 8 -1.</_><_>11 15 1 4 2.</_><_>12 19 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 15 5 -1.</_><_>9 7 5 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 2 13 -1.</_><_>9 0 1 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 12 15 -1.</_><_>7 7 12 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 3 5 -1.</_><_>8 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 2 4 -1.</_><_>12 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 7 9 -1.</_><_>17 5 7 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 20 3 3 -1.</_><_>12 20 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 8 2 2 -1.</_><_>16 8 1 1 2.</_><_>17 9 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 3 11 -1.</_><_>12 11 1 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 17 3 3 -1.</_><_>15 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 18 12 5 -1.</_><_>10 18 6 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 13 1 2 -1.</_><_>12 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 1 16 23 -1.</_><_>12 1 8 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 11 6 3 -1.</_><_>16 11 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 5 4 13 -1.</_><_>14 5 2 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 2 2 -1.</_><_>16 10 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 2 2 -1.</_><_>13 12 1 1 2.</_><_>14 13 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 3 4 -1.</_><_>15 12 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 10 5 3 -1.</_><_>1 11 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 3 3 -1.</_><_>15 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 1 12 6 -1.</_><_>9 1 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 3 -1.</_><_>12 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 10 2 -1.</_><_>12 5 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 2 6 -1.</_><_>12 4 1 3 2.</_><_>13 7 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 3 3 -1.</_><_>4 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 13 5 3 -1.</_><_>3 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 5 22 6 -1.</_><_>1 5 11 3 2.</_><_>12 8 11 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 2 3 -1.</_><_>15 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 9 3 -1.</_><_>9 7 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 13 3 -1.</_><_>11 7 13 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 3 1 -1.</_><_>11 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 10 10 -1.</_><_>6 5 10 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 2 -1.</_><_>11 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 3 2 10 -1.</_><_>16 3 1 5 2.</_><_>17 8 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 19 9 2 -1.</_><_>14 19 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 12 12 -1.</_><_>7 6 6 6 2.</_><_>13 12 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 10 12 -1.</_><_>7 7 5 6 2.</_><_>12 13 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 3 2 -1.</_><_>10 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 8 12 -1.</_><_>5 2 4 6 2.</_><_>9 8 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 4 8 -1.</_><_>5 14 2 4 2.</_><_>7 18 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 11 9 9 -1.</_><_>8 14 9 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 18 6 4 -1.</_><_>5 18 3 2 2.</_><_>8 20 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 4 3 -1.</_><_>0 1 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 9 3 -1.</_><_>0 1 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 10 3 -1.</_><_>1 2 10 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 2 4 -1.</_><_>8 12 1 2 2.</_><_>9 14 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 4 12 -1.</_><_>3 0 2 6 2.</_><_>5 6 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 3 18 -1.</_><_>6 2 1 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 2 3 -1.</_><_>11 10 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 1 8 -1.</_><_>12 16 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 1 -1.</_><_>11 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 13 1 3 -1.</_><_>13 14 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 2 3 -1.</_><_>8 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 1 3 4 -1.</_><_>12 1 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 12 20 -1.</_><_>5 10 12 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 2 2 -1.</_><_>9 14 1 1 2.</_><_>10 15 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 16 5 3 -1.</_><_>3 17 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 2 2 -1.</_><_>14 16 1 1 2.</_><_>15 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 14 4 8 -1.</_><_>3 14 2 4 2.</_><_>5 18 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 2 2 -1.</_><_>14 16 1 1 2.</_><_>15 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 2 3 -1.</_><_>14 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 9 1 -1.</_><_>13 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 16 5 3 -1.</_><_>16 17 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 9 15 -1.</_><_>8 11 9 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 14 12 -1.</_><_>10 10 7 6 2.</_><_>17 16 7 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 1 2 1 -1.</_><_>17 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 1 2 -1.</_><_>16 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 8 8 16 -1.</_><_>16 8 4 8 2.</_><_>20 16 4 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 2 10 -1.</_><_>10 0 1 5 2.</_><_>11 5 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 3 2 12 -1.</_><_>13 7 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 5 2 -1.</_><_>12 10 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 3 15 -1.</_><_>6 1 1 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 9 6 6 -1.</_><_>18 11 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 15 6 4 -1.</_><_>2 15 3 2 2.</_><_>5 17 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 15 6 6 -1.</_><_>18 15 3 3 2.</_><_>21 18 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 3 6 -1.</_><_>8 18 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 15 2 4 -1.</_><_>15 17 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 4 4 -1.</_><_>2 3 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 3 4 -1.</_><_>0 2 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 11 3 2 -1.</_><_>2 12 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 3 6 -1.</_><_>12 15 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 14 14 -1.</_><_>10 9 7 7 2.</_><_>17 16 7 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 2 2 -1.</_><_>8 16 1 1 2.</_><_>9 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 12 6 10 -1.</_><_>2 12 3 5 2.</_><_>5 17 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 17 4 3 -1.</_><_>4 18 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 14 10 2 -1.</_><_>9 14 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 3 3 -1.</_><_>12 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 3 3 -1.</_><_>11 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 14 2 3 -1.</_><_>16 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 3 3 -1.</_><_>10 3 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 2 6 -1.</_><_>9 5 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 19 6 -1.</_><_>5 19 19 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 1 8 6 -1.</_><_>12 3 8 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 1 12 6 -1.</_><_>11 1 6 3 2.</_><_>17 4 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 3 4 2 -1.</_><_>3 4 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 10 9 -1.</_><_>10 15 10 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 2 3 22 -1.</_><_>17 2 1 22 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 16 9 4 -1.</_><_>16 16 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 2 3 -1.</_><_>11 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 1 3 -1.</_><_>8 5 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 5 3 -1.</_><_>9 18 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 21 7 3 -1.</_><_>14 22 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 3 4 -1.</_><_>12 16 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 8 12 -1.</_><_>15 12 4 6 2.</_><_>19 18 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 8 6 2 -1.</_><_>0 9 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 3 24 -1.</_><_>7 0 1 24 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 1 2 -1.</_><_>7 7 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 20 10 4 -1.</_><_>3 20 5 2 2.</_><_>8 22 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 21 8 3 -1.</_><_>1 22 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 6 1 -1.</_><_>14 15 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 4 -1.</_><_>12 6 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 14 8 -1.</_><_>7 3 7 4 2.</_><_>14 7 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 3 10 -1.</_><_>10 4 1 10 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 1 8 -1.</_><_>10 17 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 9 14 -1.</_><_>7 10 9 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 5 -1.</_><_>12 6 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 15 4 3 -1.</_><_>3 16 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 9 4 3 -1.</_><_>6 10 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 1 10 8 -1.</_><_>14 1 5 4 2.</_><_>19 5 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 15 5 -1.</_><_>11 7 5 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 2 -1.</_><_>11 0 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 6 12 -1.</_><_>15 10 3 6 2.</_><_>18 16 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 16 1 4 -1.</_><_>13 18 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 3 3 -1.</_><_>11 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 4 2 3 -1.</_><_>15 5 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 1 3 4 -1.</_><_>9 1 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 14 10 4 -1.</_><_>4 14 5 2 2.</_><_>9 16 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 5 3 -1.</_><_>10 7 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 2 3 -1.</_><_>7 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 13 18 -1.</_><_>0 6 13 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 3 3 -1.</_><_>6 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 14 1 3 -1.</_><_>6 15 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 5 5 6 -1.</_><_>1 7 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 0 4 22 -1.</_><_>22 0 2 22 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 3 24 -1.</_><_>5 0 1 24 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 12 3 -1.</_><_>10 7 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 17 2 2 -1.</_><_>3 18 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 1 6 16 -1.</_><_>2 9 6 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 6 3 18 -1.</_><_>4 6 1 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 4 6 1 -1.</_><_>3 4 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 11 6 3 -1.</_><_>18 12 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 4 2 -1.</_><_>10 12 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 13 4 3 -1.</_><_>15 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 11 2 4 -1.</_><_>14 13 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 6 4 -1.</_><_>12 12 3 2 2.</_><_>15 14 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 7 6 -1.</_><_>8 20 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 5 6 -1.</_><_>4 18 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 4 6 -1.</_><_>15 16 2 3 2.</_><_>17 19 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 4 6 -1.</_><_>15 16 2 3 2.</_><_>17 19 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 15 5 -1.</_><_>10 2 5 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 18 6 1 -1.</_><_>16 18 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 1 21 2 -1.</_><_>10 1 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 4 3 -1.</_><_>10 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 15 6 -1.</_><_>6 2 15 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 2 2 -1.</_><_>6 8 1 1 2.</_><_>7 9 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 3 3 -1.</_><_>6 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 4 6 -1.</_><_>5 6 2 3 2.</_><_>7 9 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 4 6 -1.</_><_>10 4 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 3 8 4 -1.</_><_>8 3 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 5 6 -1.</_><_>14 9 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 3 2 -1.</_><_>13 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 4 13 4 -1.</_><_>6 6 13 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 3 12 -1.</_><_>13 2 1 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 2 2 -1.</_><_>10 7 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 3 9 -1.</_><_>15 9 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 6 16 16 -1.</_><_>12 6 8 16 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 13 6 6 -1.</_><_>9 13 3 3 2.</_><_>12 16 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 4 2 -1.</_><_>12 6 2 1 2.</_><_>14 7 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 2 1 15 -1.</_><_>16 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 7 4 3 -1.</_><_>19 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 10 1 9 -1.</_><_>13 13 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 6 6 2 -1.</_><_>19 6 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 10 4 2 -1.</_><_>8 10 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 8 6 -1.</_><_>9 7 4 3 2.</_><_>13 10 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 12 4 1 -1.</_><_>8 12 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 4 2 -1.</_><_>12 16 2 1 2.</_><_>14 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 3 -1.</_><_>11 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 6 1 -1.</_><_>15 14 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 20 8 3 -1.</_><_>14 21 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 11 16 10 -1.</_><_>0 11 8 5 2.</_><_>8 16 8 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 8 2 -1.</_><_>15 7 4 1 2.</_><_>19 8 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 5 23 3 -1.</_><_>1 6 23 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 8 4 -1.</_><_>7 13 4 2 2.</_><_>11 15 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 10 11 4 -1.</_><_>6 12 11 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 3 2 -1.</_><_>12 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 9 7 -1.</_><_>11 8 3 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 3 6 -1.</_><_>11 16 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 1 3 -1.</_><_>16 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 9 21 -1.</_><_>10 10 9 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 6 3 -1.</_><_>9 8 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 3 3 2 -1.</_><_>14 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 20 21 1 -1.</_><_>10 20 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 8 16 -1.</_><_>16 8 8 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 3 1 -1.</_><_>13 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 3 1 -1.</_><_>11 11 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 3 1 -1.</_><_>13 4 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 5 2 3 -1.</_><_>14 5 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 2 1 -1.</_><_>15 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 3 2 -1.</_><_>10 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 8 7 -1.</_><_>15 9 4 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 23 21 1 -1.</_><_>7 23 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 4 1 -1.</_><_>12 10 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 1 20 2 -1.</_><_>3 1 10 1 2.</_><_>13 2 10 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 10 3 10 -1.</_><_>18 10 1 10 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 16 4 -1.</_><_>8 2 16 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 2 5 2 -1.</_><_>15 3 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 8 1 -1.</_><_>16 3 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 2 2 2 -1.</_><_>19 2 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 13 6 8 -1.</_><_>16 13 3 4 2.</_><_>19 17 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 10 7 -1.</_><_>14 14 5 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 15 2 2 -1.</_><_>17 16 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 8 6 3 -1.</_><_>4 9 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 4 2 -1.</_><_>7 10 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 2 23 -1.</_><_>5 0 1 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 9 14 10 -1.</_><_>5 9 7 5 2.</_><_>12 14 7 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 16 3 3 -1.</_><_>17 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 11 9 3 -1.</_><_>6 11 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 3 5 -1.</_><_>1 5 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 12 1 12 -1.</_><_>20 18 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 3 21 -1.</_><_>1 1 1 21 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 3 3 7 -1.</_><_>3 3 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 2 20 22 -1.</_><_>12 2 10 22 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 3 24 -1.</_><_>3 0 1 24 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 9 15 1 -1.</_><_>8 9 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 7 2 6 -1.</_><_>18 7 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 4 11 -1.</_><_>16 0 2 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 2 4 -1.</_><_>8 18 1 2 2.</_><_>9 20 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 1 8 -1.</_><_>10 15 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 17 4 4 -1.</_><_>6 17 2 2 2.</_><_>8 19 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 3 5 -1.</_><_>10 0 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 3 17 6 -1.</_><_>3 6 17 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 3 3 -1.</_><_>10 11 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 18 2 3 -1.</_><_>12 19 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 18 4 3 -1.</_><_>15 19 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 18 6 2 -1.</_><_>11 18 3 1 2.</_><_>14 19 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 13 1 9 -1.</_><_>12 16 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 6 2 -1.</_><_>7 7 3 1 2.</_><_>10 8 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 16 24 2 -1.</_><_>8 16 8 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 15 1 3 -1.</_><_>13 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 16 2 3 -1.</_><_>6 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 4 -1.</_><_>9 9 3 2 2.</_><_>12 11 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 3 12 -1.</_><_>12 7 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 2 2 -1.</_><_>10 4 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 3 2 -1.</_><_>14 9 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 3 3 -1.</_><_>9 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 20 4 1 -1.</_><_>10 20 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 12 3 2 -1.</_><_>5 13 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 2 3 -1.</_><_>10 10 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 11 4 4 -1.</_><_>6 13 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 3 4 -1.</_><_>13 15 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 4 3 -1.</_><_>10 16 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 2 6 -1.</_><_>12 14 1 3 2.</_><_>13 17 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 15 1 3 -1.</_><_>7 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 3 21 -1.</_><_>19 0 1 21 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 2 2 -1.</_><_>4 7 1 1 2.</_><_>5 8 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 8 12 -1.</_><_>12 2 4 6 2.</_><_>16 8 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 3 4 -1.</_><_>9 3 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 15 4 9 -1.</_><_>1 18 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 7 4 3 -1.</_><_>1 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 7 21 -1.</_><_>17 9 7 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 3 14 2 -1.</_><_>10 3 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 19 12 2 -1.</_><_>18 19 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 5 16 6 -1.</_><_>3 5 8 3 2.</_><_>11 8 8 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 9 4 -1.</_><_>12 6 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 1 -1.</_><_>13 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 3 4 -1.</_><_>8 3 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 2 2 -1.</_><_>9 5 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 8 8 -1.</_><_>8 10 4 4 2.</_><_>12 14 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 3 1 -1.</_><_>10 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 2 2 -1.</_><_>14 6 1 1 2.</_><_>15 7 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 4 18 9 -1.</_><_>9 4 6 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 1 3 -1.</_><_>13 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 18 8 4 -1.</_><_>0 18 4 2 2.</_><_>4 20 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 3 6 -1.</_><_>8 15 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 6 6 -1.</_><_>14 15 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 9 17 6 -1.</_><_>4 12 17 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 6 6 -1.</_><_>10 9 3 3 2.</_><_>13 12 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 21 5 -1.</_><_>8 1 7 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 3 6 -1.</_><_>6 10 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 8 6 -1.</_><_>6 7 4 3 2.</_><_>10 10 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 3 9 -1.</_><_>15 10 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 8 2 3 -1.</_><_>16 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 6 6 -1.</_><_>9 19 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 1 4 10 -1.</_><_>20 1 2 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 10 10 -1.</_><_>9 6 5 5 2.</_><_>14 11 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 3 6 9 -1.</_><_>19 3 2 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 16 4 4 -1.</_><_>6 16 2 2 2.</_><_>8 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 4 2 -1.</_><_>10 6 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 4 6 4 -1.</_><_>4 4 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 3 -1.</_><_>12 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 12 10 -1.</_><_>5 6 6 5 2.</_><_>11 11 6 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 3 -1.</_><_>11 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 6 2 -1.</_><_>9 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 3 3 -1.</_><_>10 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 8 14 -1.</_><_>13 7 4 7 2.</_><_>17 14 4 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 4 1 -1.</_><_>16 16 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 10 8 9 -1.</_><_>20 10 4 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 1 2 -1.</_><_>12 3 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 9 9 -1.</_><_>7 3 9 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 6 2 -1.</_><_>7 2 3 1 2.</_><_>10 3 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 4 3 -1.</_><_>10 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 4 3 -1.</_><_>10 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 15 14 3 -1.</_><_>7 16 14 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 1 9 -1.</_><_>10 13 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 3 2 -1.</_><_>11 11 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 5 5 3 -1.</_><_>5 6 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 6 3 -1.</_><_>11 4 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 12 9 -1.</_><_>10 7 4 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 4 6 1 -1.</_><_>13 4 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 7 10 -1.</_><_>9 9 7 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 6 9 -1.</_><_>15 6 2 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 4 6 -1.</_><_>10 14 2 3 2.</_><_>12 17 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 3 3 -1.</_><_>15 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 6 6 -1.</_><_>13 15 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 4 3 -1.</_><_>14 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 1 18 23 -1.</_><_>13 1 9 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 6 12 -1.</_><_>3 0 3 6 2.</_><_>6 6 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 6 11 -1.</_><_>3 0 3 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 13 5 2 -1.</_><_>3 14 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 11 2 3 -1.</_><_>3 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 10 8 10 -1.</_><_>4 10 4 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 6 2 -1.</_><_>13 3 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 2 2 -1.</_><_>12 7 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 11 8 -1.</_><_>6 4 11 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 3 3 -1.</_><_>13 11 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 2 6 13 -1.</_><_>16 2 3 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 6 3 -1.</_><_>14 10 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 2 6 -1.</_><_>11 14 1 3 2.</_><_>12 17 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 8 10 -1.</_><_>8 8 4 5 2.</_><_>12 13 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 4 9 -1.</_><_>6 8 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 7 4 4 -1.</_><_>2 9 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 12 3 -1.</_><_>7 1 12 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 4 2 -1.</_><_>5 16 2 1 2.</_><_>7 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 8 15 2 -1.</_><_>7 8 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 14 10 5 -1.</_><_>5 14 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 4 14 -1.</_><_>6 5 2 7 2.</_><_>8 12 2 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 3 3 -1.</_><_>7 5 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 1 3 -1.</_><_>8 6 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 3 3 3 -1.</_><_>3 4 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 11 2 3 -1.</_><_>19 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 11 2 3 -1.</_><_>19 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 6 6 -1.</_><_>11 5 3 3 2.</_><_>14 8 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 3 2 -1.</_><_>11 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 11 12 3 -1.</_><_>10 11 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 3 -1.</_><_>11 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 3 3 -1.</_><_>10 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 9 3 -1.</_><_>8 17 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 6 2 -1.</_><_>9 18 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 3 2 -1.</_><_>8 5 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 3 3 -1.</_><_>9 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 3 10 3 -1.</_><_>11 3 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 2 6 -1.</_><_>15 6 1 3 2.</_><_>16 9 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 3 8 -1.</_><_>8 0 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 4 2 -1.</_><_>6 9 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 3 2 -1.</_><_>10 9 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 2 12 4 -1.</_><_>9 2 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 4 -1.</_><_>12 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 12 2 -1.</_><_>6 13 6 1 2.</_><_>12 14 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 4 6 -1.</_><_>7 15 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 4 9 -1.</_><_>6 7 2 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 12 6 -1.</_><_>10 6 4 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 2 3 -1.</_><_>11 8 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 15 6 -1.</_><_>11 8 5 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 2 -1.</_><_>11 0 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 18 8 -1.</_><_>3 0 9 4 2.</_><_>12 4 9 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 0 3 2 -1.</_><_>11 1 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 3 1 -1.</_><_>16 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 2 8 -1.</_><_>16 5 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 12 3 5 -1.</_><_>17 12 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 15 10 6 -1.</_><_>5 18 10 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 2 3 -1.</_><_>11 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 18 4 3 -1.</_><_>9 19 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 3 3 -1.</_><_>15 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 3 9 -1.</_><_>13 9 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 11 3 3 -1.</_><_>3 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 13 -1.</_><_>20 0 2 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 2 5 6 -1.</_><_>18 4 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 5 6 17 -1.</_><_>21 5 3 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 13 1 8 -1.</_><_>12 17 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 8 6 -1.</_><_>12 10 4 3 2.</_><_>16 13 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 2 2 -1.</_><_>14 13 1 1 2.</_><_>15 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 12 1 3 -1.</_><_>18 13 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 15 6 2 -1.</_><_>16 15 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 19 2 -1.</_><_>1 2 19 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 11 8 -1.</_><_>7 4 11 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 5 3 -1.</_><_>0 2 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 4 3 -1.</_><_>6 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 2 3 -1.</_><_>7 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 2 12 -1.</_><_>12 12 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 14 3 3 -1.</_><_>17 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 6 6 -1.</_><_>15 16 3 3 2.</_><_>18 19 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 10 18 6 -1.</_><_>6 13 18 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 11 4 6 -1.</_><_>6 11 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 1 12 -1.</_><_>9 11 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 2 2 -1.</_><_>5 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 1 3 -1.</_><_>12 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 17 1 3 -1.</_><_>13 18 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 17 1 3 -1.</_><_>11 18 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 16 3 5 -1.</_><_>10 16 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 15 2 3 -1.</_><_>5 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 16 21 2 -1.</_><_>7 16 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 3 2 -1.</_><_>9 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 9 10 -1.</_><_>6 5 9 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 12 6 10 -1.</_><_>3 12 3 5 2.</_><_>6 17 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 3 -1.</_><_>13 8 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 3 5 -1.</_><_>13 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 3 2 -1.</_><_>11 9 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 11 6 6 -1.</_><_>18 11 2 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 9 6 12 -1.</_><_>16 9 3 6 2.</_><_>19 15 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 9 4 12 -1.</_><_>17 9 2 6 2.</_><_>19 15 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 6 6 -1.</_><_>15 10 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 3 7 -1.</_><_>12 14 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 14 1 2 -1.</_><_>14 15 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 6 2 -1.</_><_>9 5 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 3 3 -1.</_><_>11 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 2 15 -1.</_><_>13 12 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 2 4 -1.</_><_>12 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 4 3 -1.</_><_>10 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 5 3 -1.</_><_>9 8 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 3 -1.</_><_>11 9 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 9 3 2 -1.</_><_>3 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 3 3 -1.</_><_>6 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 10 1 -1.</_><_>11 8 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 6 3 -1.</_><_>0 6 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 1 9 -1.</_><_>14 15 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 20 12 4 -1.</_><_>6 22 12 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 9 16 11 -1.</_><_>12 9 8 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 2 3 -1.</_><_>14 6 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 16 24 -1.</_><_>12 0 8 24 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 8 4 -1.</_><_>12 5 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 4 12 -1.</_><_>9 3 2 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 2 12 -1.</_><_>6 1 1 6 2.</_><_>7 7 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 2 18 -1.</_><_>6 6 1 9 2.</_><_>7 15 1 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 3 8 10 -1.</_><_>4 3 4 5 2.</_><_>8 8 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 1 3 -1.</_><_>7 6 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 4 3 3 -1.</_><_>14 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 4 2 -1.</_><_>7 13 2 1 2.</_><_>9 14 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 13 4 2 -1.</_><_>8 13 2 1 2.</_><_>10 14 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 2 3 -1.</_><_>9 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 16 2 2 -1.</_><_>18 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 15 3 3 -1.</_><_>17 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 15 4 3 -1.</_><_>19 15 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 2 3 -1.</_><_>15 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 1 3 -1.</_><_>15 6 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 4 2 -1.</_><_>15 7 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 3 12 -1.</_><_>16 0 1 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 23 6 -1.</_><_>0 2 23 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 14 -1.</_><_>11 6 1 7 2.</_><_>12 13 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 6 4 -1.</_><_>9 10 3 2 2.</_><_>12 12 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 19 6 3 -1.</_><_>4 20 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 5 6 -1.</_><_>9 5 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 2 6 -1.</_><_>9 15 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 2 8 8 -1.</_><_>14 2 4 4 2.</_><_>18 6 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 1 4 -1.</_><_>8 10 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 12 6 -1.</_><_>12 4 12 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 6 6 -1.</_><_>5 2 3 3 2.</_><_>8 5 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 5 2 10 -1.</_><_>16 5 1 5 2.</_><_>17 10 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 2 6 -1.</_><_>10 15 1 3 2.</_><_>11 18 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 17 4 4 -1.</_><_>6 17 2 2 2.</_><_>8 19 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 5 16 6 -1.</_><_>4 5 8 3 2.</_><_>12 8 8 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 6 1 -1.</_><_>10 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 4 15 4 -1.</_><_>10 4 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 6 5 6 -1.</_><_>1 8 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 10 2 1 -1.</_><_>8 10 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 1 6 -1.</_><_>10 10 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 2 3 -1.</_><_>11 6 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>22 2 2 7 -1.</_><_>23 2 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 9 8 14 -1.</_><_>19 9 4 14 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>22 0 2 4 -1.</_><_>22 2 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 3 1 -1.</_><_>14 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 9 2 6 -1.</_><_>13 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 13 3 1 -1.</_><_>13 13 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 19 3 3 -1.</_><_>12 19 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 19 8 -1.</_><_>2 4 19 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 16 5 -1.</_><_>13 17 8 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 24 22 -1.</_><_>0 0 12 11 2.</_><_>12 11 12 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 4 4 6 -1.</_><_>18 6 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 11 4 12 -1.</_><_>10 11 2 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 3 1 -1.</_><_>12 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 3 5 -1.</_><_>12 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 1 8 -1.</_><_>12 15 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 2 -1.</_><_>11 14 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 4 2 -1.</_><_>6 1 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 2 10 -1.</_><_>10 13 1 5 2.</_><_>11 18 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 2 10 -1.</_><_>7 3 1 5 2.</_><_>8 8 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 3 2 -1.</_><_>8 6 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 4 14 5 -1.</_><_>11 4 7 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 2 3 -1.</_><_>12 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 1 4 -1.</_><_>14 15 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 13 6 3 -1.</_><_>15 13 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 1 3 -1.</_><_>10 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 12 1 -1.</_><_>10 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 10 6 -1.</_><_>8 10 5 3 2.</_><_>13 13 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 2 3 3 -1.</_><_>2 3 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 4 2 -1.</_><_>4 7 2 1 2.</_><_>6 8 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 13 4 -1.</_><_>6 2 13 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 3 3 8 -1.</_><_>21 3 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 6 6 -1.</_><_>5 16 3 3 2.</_><_>8 19 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 3 5 -1.</_><_>13 16 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 16 2 2 -1.</_><_>3 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 3 3 -1.</_><_>4 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 18 10 3 -1.</_><_>5 18 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 6 1 -1.</_><_>14 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 6 1 -1.</_><_>18 12 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 3 3 11 -1.</_><_>17 3 1 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 21 4 3 -1.</_><_>10 22 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 20 6 3 -1.</_><_>13 21 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 3 3 -1.</_><_>14 5 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 6 12 -1.</_><_>8 16 6 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 4 9 -1.</_><_>10 10 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 10 13 4 -1.</_><_>5 12 13 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 2 3 -1.</_><_>10 10 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 1 2 -1.</_><_>7 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 6 10 9 -1.</_><_>0 9 10 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 1 3 -1.</_><_>10 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 2 4 -1.</_><_>10 15 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 1 3 -1.</_><_>10 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 3 1 -1.</_><_>10 0 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 2 2 -1.</_><_>5 3 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 9 8 14 -1.</_><_>4 9 4 7 2.</_><_>8 16 4 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 7 -1.</_><_>12 6 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 3 4 -1.</_><_>11 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 4 2 -1.</_><_>10 3 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 10 3 -1.</_><_>12 7 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 17 3 4 -1.</_><_>11 17 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 3 6 14 -1.</_><_>13 3 3 7 2.</_><_>16 10 3 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 14 5 6 -1.</_><_>15 16 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 16 8 8 -1.</_><_>13 16 4 4 2.</_><_>17 20 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 4 2 -1.</_><_>10 10 2 1 2.</_><_>12 11 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 4 2 -1.</_><_>8 6 2 1 2.</_><_>10 7 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 3 3 -1.</_><_>7 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 13 2 3 -1.</_><_>5 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 6 3 -1.</_><_>8 6 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 6 4 -1.</_><_>11 3 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 12 2 2 -1.</_><_>19 13 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 3 4 -1.</_><_>15 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 1 9 6 -1.</_><_>17 1 3 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 4 6 -1.</_><_>14 9 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 4 3 -1.</_><_>14 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 8 1 4 -1.</_><_>15 10 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 2 8 -1.</_><_>10 11 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 3 6 -1.</_><_>10 7 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 2 21 -1.</_><_>10 3 1 21 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 8 4 -1.</_><_>9 6 8 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 7 4 -1.</_><_>4 9 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 8 12 -1.</_><_>6 12 8 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 2 18 -1.</_><_>11 5 1 9 2.</_><_>12 14 1 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 3 -1.</_><_>15 8 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 4 3 -1.</_><_>13 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 3 9 9 -1.</_><_>15 6 9 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 12 10 4 -1.</_><_>7 12 5 2 2.</_><_>12 14 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 9 6 -1.</_><_>16 0 3 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 9 15 -1.</_><_>3 3 3 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 2 6 14 -1.</_><_>3 2 2 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 5 3 7 -1.</_><_>3 5 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 2 10 -1.</_><_>3 0 1 5 2.</_><_>4 5 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 3 2 -1.</_><_>16 10 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 15 6 8 -1.</_><_>11 15 3 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 3 5 -1.</_><_>10 6 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 3 3 -1.</_><_>12 11 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 4 4 -1.</_><_>12 9 2 2 2.</_><_>14 11 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 7 3 3 -1.</_><_>21 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 3 3 -1.</_><_>11 13 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 13 6 2 -1.</_><_>11 13 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 2 2 -1.</_><_>13 12 1 1 2.</_><_>14 13 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>23 22 1 2 -1.</_><_>23 23 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 1 4 15 -1.</_><_>17 1 2 15 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 9 6 6 -1.</_><_>18 11 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 2 2 -1.</_><_>15 16 1 1 2.</_><_>16 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 2 3 -1.</_><_>15 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 14 2 2 -1.</_><_>14 14 1 1 2.</_><_>15 15 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 17 2 6 -1.</_><_>12 17 1 3 2.</_><_>13 20 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 8 4 6 -1.</_><_>2 10 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 6 2 -1.</_><_>6 15 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 3 2 -1.</_><_>11 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 6 8 -1.</_><_>8 6 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 17 4 4 -1.</_><_>13 17 2 2 2.</_><_>15 19 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 8 3 16 -1.</_><_>17 8 1 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 7 2 -1.</_><_>0 1 7 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 17 7 2 -1.</_><_>14 18 7 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 19 16 2 -1.</_><_>11 19 8 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 6 6 -1.</_><_>7 13 3 3 2.</_><_>10 16 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 2 12 -1.</_><_>17 0 1 6 2.</_><_>18 6 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 4 16 12 -1.</_><_>2 10 16 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 8 12 -1.</_><_>7 10 8 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 4 11 -1.</_><_>12 10 2 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 3 2 -1.</_><_>13 10 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 9 3 1 -1.</_><_>14 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 6 8 -1.</_><_>19 2 2 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 18 3 6 -1.</_><_>11 18 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 13 9 3 -1.</_><_>5 13 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 14 2 2 -1.</_><_>4 15 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 16 6 6 -1.</_><_>3 16 3 3 2.</_><_>6 19 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 17 10 6 -1.</_><_>1 17 5 3 2.</_><_>6 20 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 20 1 2 -1.</_><_>5 21 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 2 8 -1.</_><_>5 6 1 4 2.</_><_>6 10 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 4 8 -1.</_><_>6 13 2 4 2.</_><_>8 17 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 4 6 3 -1.</_><_>6 4 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 2 12 -1.</_><_>12 14 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 9 2 2 -1.</_><_>19 10 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 16 12 4 -1.</_><_>4 16 4 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 1 3 -1.</_><_>15 7 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 2 2 -1.</_><_>13 12 1 1 2.</_><_>14 13 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 1 3 2 -1.</_><_>14 2 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 14 4 2 -1.</_><_>4 15 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 6 3 -1.</_><_>13 6 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 6 3 -1.</_><_>7 14 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 3 2 -1.</_><_>7 2 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 10 2 -1.</_><_>12 7 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 7 5 10 -1.</_><_>3 12 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 18 2 -1.</_><_>4 1 18 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 2 3 -1.</_><_>18 0 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 0 1 3 -1.</_><_>11 1 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 2 6 -1.</_><_>9 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 3 3 -1.</_><_>10 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 3 1 -1.</_><_>9 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 2 -1.</_><_>11 12 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 3 3 -1.</_><_>10 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 6 6 -1.</_><_>11 17 2 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 23 2 1 -1.</_><_>11 23 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 2 6 -1.</_><_>6 7 1 3 2.</_><_>7 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 12 6 5 -1.</_><_>7 12 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 4 2 1 -1.</_><_>19 4 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 3 2 2 -1.</_><_>18 4 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 0 2 8 -1.</_><_>19 0 1 4 2.</_><_>20 4 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 9 3 15 -1.</_><_>3 9 1 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 4 2 10 -1.</_><_>7 4 1 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 3 2 -1.</_><_>14 13 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 6 -1.</_><_>18 2 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 16 11 -1.</_><_>12 7 8 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 1 22 2 -1.</_><_>2 1 11 1 2.</_><_>13 2 11 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 24 1 -1.</_><_>8 0 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 5 12 -1.</_><_>9 14 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 2 1 -1.</_><_>6 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 16 2 2 -1.</_><_>6 16 1 1 2.</_><_>7 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 6 2 -1.</_><_>14 14 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 8 7 2 -1.</_><_>3 9 7 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 3 3 -1.</_><_>12 10 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 3 5 -1.</_><_>10 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 3 19 -1.</_><_>9 4 1 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 5 3 6 -1.</_><_>14 7 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 1 2 -1.</_><_>11 8 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 5 6 -1.</_><_>12 9 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 11 4 7 -1.</_><_>8 11 2 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 10 1 12 -1.</_><_>7 16 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 3 -1.</_><_>11 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 4 2 3 -1.</_><_>15 5 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 17 4 3 -1.</_><_>15 18 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 2 2 -1.</_><_>8 4 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 2 3 -1.</_><_>9 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 15 2 2 -1.</_><_>8 15 1 1 2.</_><_>9 16 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 16 3 1 -1.</_><_>8 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 14 6 1 -1.</_><_>9 14 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 4 3 -1.</_><_>0 4 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 4 8 -1.</_><_>5 14 2 4 2.</_><_>7 18 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 7 5 4 -1.</_><_>17 9 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 2 -1.</_><_>11 11 1 1 2.</_><_>12 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 18 6 6 -1.</_><_>17 18 3 3 2.</_><_>20 21 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 9 10 -1.</_><_>7 12 3 10 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 7 16 -1.</_><_>0 8 7 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 2 4 -1.</_><_>12 14 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 6 17 -1.</_><_>18 7 2 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 3 6 1 -1.</_><_>16 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 2 1 -1.</_><_>7 2 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 3 6 -1.</_><_>9 4 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 11 -1.</_><_>12 12 1 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 1 12 -1.</_><_>10 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 1 6 1 -1.</_><_>13 1 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 5 3 -1.</_><_>5 7 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 3 4 -1.</_><_>10 0 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 3 -1.</_><_>11 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 9 8 -1.</_><_>11 3 3 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 2 3 -1.</_><_>11 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 2 6 -1.</_><_>11 16 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 2 2 -1.</_><_>10 8 1 1 2.</_><_>11 9 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 2 3 4 -1.</_><_>15 2 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 18 1 2 -1.</_><_>0 19 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 4 3 3 -1.</_><_>12 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 4 3 -1.</_><_>6 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 20 4 4 -1.</_><_>1 20 2 2 2.</_><_>3 22 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 1 2 14 -1.</_><_>16 1 1 7 2.</_><_>17 8 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 10 11 -1.</_><_>13 0 5 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 8 18 6 -1.</_><_>6 8 6 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 3 10 -1.</_><_>1 1 1 10 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 2 1 18 -1.</_><_>15 8 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 2 6 -1.</_><_>9 15 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 9 3 2 -1.</_><_>8 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 1 8 -1.</_><_>7 13 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 22 1 2 -1.</_><_>0 23 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 14 24 6 -1.</_><_>8 14 8 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 18 5 3 -1.</_><_>3 19 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 22 14 -1.</_><_>0 3 11 7 2.</_><_>11 10 11 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 10 4 -1.</_><_>13 13 10 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 9 4 15 -1.</_><_>2 9 2 15 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 2 9 -1.</_><_>1 2 1 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 2 8 -1.</_><_>12 16 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 10 10 -1.</_><_>0 2 5 5 2.</_><_>5 7 5 5 2.</_></rects><tilted>0</tilted></_>
  </features>
</cascade>
</opencv_storage>
