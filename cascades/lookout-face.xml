<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>24</height>
  <width>24</width>
  <stageParams><maxWeakCount>138</maxWeakCount></stageParams>
  <featureParams><maxCatCount>0</maxCatCount></featureParams>
  <stageNum>11</stageNum>
  <stages>
    <_>
      <maxWeakCount>4</maxWeakCount>
      <stageThreshold> -1.39311063</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 0 -0.0159869343</internalNodes>
          <leafValues> 0.730310738 -0.759295166</leafValues></_>
        <_><internalNodes> 0 -1 1 0.0667194724</internalNodes>
          <leafValues> -0.557416618 0.69304204</leafValues></_>
        <_><internalNodes> 0 -1 2 0.0178227872</internalNodes>
          <leafValues> -0.742246211 0.467139244</leafValues></_>
        <_><internalNodes> 0 -1 3 0.00605864823</internalNodes>
          <leafValues> -0.584611237 0.44278422</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>7</maxWeakCount>
      <stageThreshold> -1.27251577</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 4 0.0376724452</internalNodes>
          <leafValues> -0.728841543 0.502813458</leafValues></_>
        <_><internalNodes> 0 -1 5 0.437633634</internalNodes>
          <leafValues> -0.443428576 0.639208138</leafValues></_>
        <_><internalNodes> 0 -1 6 0.0315460861</internalNodes>
          <leafValues> -0.552831829 0.502987385</leafValues></_>
        <_><internalNodes> 0 -1 7 0.00398837402</internalNodes>
          <leafValues> -0.551069558 0.44619146</leafValues></_>
        <_><internalNodes> 0 -1 8 0.005521819</internalNodes>
          <leafValues> -0.446458101 0.485377938</leafValues></_>
        <_><internalNodes> 0 -1 9 0.00153487176</internalNodes>
          <leafValues> -0.651208699 0.268102229</leafValues></_>
        <_><internalNodes> 0 -1 10 0.000595601276</internalNodes>
          <leafValues> -0.60348022 0.184750646</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>14</maxWeakCount>
      <stageThreshold> -1.47996449</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 11 0.124651134</internalNodes>
          <leafValues> -0.406414777 0.561546385</leafValues></_>
        <_><internalNodes> 0 -1 12 0.0106424913</internalNodes>
          <leafValues> -0.75608325 0.345769882</leafValues></_>
        <_><internalNodes> 0 -1 13 0.0126077682</internalNodes>
          <leafValues> -0.516557455 0.38306275</leafValues></_>
        <_><internalNodes> 0 -1 14 0.00525417924</internalNodes>
          <leafValues> -0.73243469 0.227415755</leafValues></_>
        <_><internalNodes> 0 -1 15 0.020201236</internalNodes>
          <leafValues> -0.561435938 0.26254791</leafValues></_>
        <_><internalNodes> 0 -1 16 0.00791019946</internalNodes>
          <leafValues> -0.628786266 0.222462311</leafValues></_>
        <_><internalNodes> 0 -1 17 0.0612152815</internalNodes>
          <leafValues> -0.240260839 0.603771508</leafValues></_>
        <_><internalNodes> 0 -1 18 -0.000573400408</internalNodes>
          <leafValues> 0.366744846 -0.365822166</leafValues></_>
        <_><internalNodes> 0 -1 19 0.000747891143</internalNodes>
          <leafValues> -0.588488162 0.177191436</leafValues></_>
        <_><internalNodes> 0 -1 20 -0.0305051655</internalNodes>
          <leafValues> 0.560986221 -0.199500918</leafValues></_>
        <_><internalNodes> 0 -1 21 0.00617700815</internalNodes>
          <leafValues> -0.370145142 0.276382178</leafValues></_>
        <_><internalNodes> 0 -1 22 -0.0369308293</internalNodes>
          <leafValues> -0.750476122 0.108329795</leafValues></_>
        <_><internalNodes> 0 -1 23 -0.00126510113</internalNodes>
          <leafValues> 0.328753233 -0.260895878</leafValues></_>
        <_><internalNodes> 0 -1 24 0.0465424806</internalNodes>
          <leafValues> 0.123843312 -0.640931427</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>26</maxWeakCount>
      <stageThreshold> -1.74397004</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 25 0.00644044206</internalNodes>
          <leafValues> -0.615713537 0.316338867</leafValues></_>
        <_><internalNodes> 0 -1 26 0.104288369</internalNodes>
          <leafValues> -0.523736358 0.384945482</leafValues></_>
        <_><internalNodes> 0 -1 27 0.00921556354</internalNodes>
          <leafValues> -0.60327673 0.265732765</leafValues></_>
        <_><internalNodes> 0 -1 28 0.00692150369</internalNodes>
          <leafValues> -0.414675146 0.321834266</leafValues></_>
        <_><internalNodes> 0 -1 29 0.0353973806</internalNodes>
          <leafValues> -0.427396148 0.310089201</leafValues></_>
        <_><internalNodes> 0 -1 30 0.0106353387</internalNodes>
          <leafValues> -0.418934882 0.283159316</leafValues></_>
        <_><internalNodes> 0 -1 31 -0.071094811</internalNodes>
          <leafValues> 0.541748881 -0.234343559</leafValues></_>
        <_><internalNodes> 0 -1 32 -0.000813707709</internalNodes>
          <leafValues> -0.711319506 0.183944359</leafValues></_>
        <_><internalNodes> 0 -1 33 0.0804548562</internalNodes>
          <leafValues> -0.197373912 0.55635494</leafValues></_>
        <_><internalNodes> 0 -1 34 -0.00670261681</internalNodes>
          <leafValues> -0.528824151 0.157249629</leafValues></_>
        <_><internalNodes> 0 -1 35 0.00737807155</internalNodes>
          <leafValues> 0.147424877 -0.604928553</leafValues></_>
        <_><internalNodes> 0 -1 36 -0.00231162459</internalNodes>
          <leafValues> 0.152204826 -0.485199034</leafValues></_>
        <_><internalNodes> 0 -1 37 0.000697962008</internalNodes>
          <leafValues> -0.262649715 0.253839165</leafValues></_>
        <_><internalNodes> 0 -1 38 -0.000979240984</internalNodes>
          <leafValues> 0.267795563 -0.211889461</leafValues></_>
        <_><internalNodes> 0 -1 39 0.00264371932</internalNodes>
          <leafValues> 0.1203961 -0.466952562</leafValues></_>
        <_><internalNodes> 0 -1 40 -0.0113118626</internalNodes>
          <leafValues> -0.580973625 0.0858980119</leafValues></_>
        <_><internalNodes> 0 -1 41 -0.00291017443</internalNodes>
          <leafValues> 0.310961604 -0.178316206</leafValues></_>
        <_><internalNodes> 0 -1 42 0.00257586688</internalNodes>
          <leafValues> 0.0767968968 -0.726294696</leafValues></_>
        <_><internalNodes> 0 -1 43 5.93531877e-06</internalNodes>
          <leafValues> -0.416510612 0.12224482</leafValues></_>
        <_><internalNodes> 0 -1 44 0.00260215998</internalNodes>
          <leafValues> 0.0999203846 -0.528556049</leafValues></_>
        <_><internalNodes> 0 -1 45 -0.000682588667</internalNodes>
          <leafValues> 0.119773544 -0.40106529</leafValues></_>
        <_><internalNodes> 0 -1 46 -0.0294189081</internalNodes>
          <leafValues> -0.574513555 0.0863184929</leafValues></_>
        <_><internalNodes> 0 -1 47 -0.000952567905</internalNodes>
          <leafValues> 0.221379861 -0.249281421</leafValues></_>
        <_><internalNodes> 0 -1 48 0.0393688083</internalNodes>
          <leafValues> -0.141932085 0.39145121</leafValues></_>
        <_><internalNodes> 0 -1 49 -0.0787209868</internalNodes>
          <leafValues> 0.497583508 -0.128255531</leafValues></_>
        <_><internalNodes> 0 -1 50 0.0020516701</internalNodes>
          <leafValues> 0.0899077877 -0.572483599</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>51</maxWeakCount>
      <stageThreshold> -1.92250466</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 0 -1 51 -0.0330868885</internalNodes>
          <leafValues> 0.427401692 -0.408183753</leafValues></_>
        <_><internalNodes> 0 -1 52 0.00703194737</internalNodes>
          <leafValues> -0.534386456 0.252888083</leafValues></_>
        <_><internalNodes> 0 -1 53 0.0506731868</internalNodes>
          <leafValues> -0.317019314 0.433372647</leafValues></_>
        <_><internalNodes> 0 -1 54 0.00418989547</internalNodes>
          <leafValues> -0.595469296 0.210353449</leafValues></_>
        <_><internalNodes> 0 -1 55 0.0127539635</internalNodes>
          <leafValues> -0.472291648 0.233751386</leafValues></_>
        <_><internalNodes> 0 -1 56 0.0107835084</internalNodes>
          <leafValues> 0.155487657 -0.622743726</leafValues></_>
        <_><internalNodes> 0 -1 57 0.00813288987</internalNodes>
          <leafValues> -0.457151979 0.205948934</leafValues></_>
        <_><internalNodes> 0 -1 58 -0.00765962899</internalNodes>
          <leafValues> 0.266045541 -0.320868164</leafValues></_>
        <_><internalNodes> 0 -1 59 -0.000962592661</internalNodes>
          <leafValues> -0.740476489 0.0939602554</leafValues></_>
        <_><internalNodes> 0 -1 60 0.00171195716</internalNodes>
          <leafValues> -0.476937532 0.132106036</leafValues></_>
        <_><internalNodes> 0 -1 61 0.0813814402</internalNodes>
          <leafValues> 0.113353327 -0.635520458</leafValues></_>
        <_><internalNodes> 0 -1 62 0.00440037251</internalNodes>
          <leafValues> 0.0973523036 -0.535947561</leafValues></_>
        <_><internalNodes> 0 -1 63 0.00216323324</internalNodes>
          <leafValues> -0.150898874 0.39709875</leafValues></_>
        <_><internalNodes> 0 -1 64 0.0207420886</internalNodes>
          <leafValues> 0.0960370526 -0.638133228</leafValues></_>
        <_><internalNodes> 0 -1 65 0.00287149101</internalNodes>
          <leafValues> 0.0830467567 -0.57645458</leafValues></_>
        <_><internalNodes> 0 -1 66 0.00320339017</internalNodes>
          <leafValues> -0.181938738 0.313703626</leafValues></_>
        <_><internalNodes> 0 -1 67 0.140942365</internalNodes>
          <leafValues> -0.135375112 0.443009555</leafValues></_>
        <_><internalNodes> 0 -1 68 0.00498594157</internalNodes>
          <leafValues> -0.14751704 0.375193775</leafValues></_>
        <_><internalNodes> 0 -1 69 -0.00119902473</internalNodes>
          <leafValues> -0.595930338 0.0949358866</leafValues></_>
        <_><internalNodes> 0 -1 70 -0.014125593</internalNodes>
          <leafValues> -0.500309169 0.102900192</leafValues></_>
        <_><internalNodes> 0 -1 71 -0.000104159117</internalNodes>
          <leafValues> 0.158454642 -0.331540763</leafValues></_>
        <_><internalNodes> 0 -1 72 -0.00479648449</internalNodes>
          <leafValues> -0.467830986 0.10408137</leafValues></_>
        <_><internalNodes> 0 -1 73 0.0832032561</internalNodes>
          <leafValues> -0.0750778839 0.647560179</leafValues></_>
        <_><internalNodes> 0 -1 74 0.0398835242</internalNodes>
          <leafValues> -0.131773621 0.375528544</leafValues></_>
        <_><internalNodes> 0 -1 75 0.00221912935</internalNodes>
          <leafValues> 0.0908906981 -0.542313993</leafValues></_>
        <_><internalNodes> 0 -1 76 -0.00108404178</internalNodes>
          <leafValues> -0.572954595 0.0717666671</leafValues></_>
        <_><internalNodes> 0 -1 77 0.00667852722</internalNodes>
          <leafValues> 0.0653686002 -0.545382857</leafValues></_>
        <_><internalNodes> 0 -1 78 -0.0356995761</internalNodes>
          <leafValues> 0.345974028 -0.117298327</leafValues></_>
        <_><internalNodes> 0 -1 79 -0.00349981338</internalNodes>
          <leafValues> 0.154650807 -0.263525993</leafValues></_>
        <_><internalNodes> 0 -1 80 -0.00184082519</internalNodes>
          <leafValues> -0.591050982 0.0667821243</leafValues></_>
        <_><internalNodes> 0 -1 81 -0.00292922929</internalNodes>
          <leafValues> -0.570229173 0.058220081</leafValues></_>
        <_><internalNodes> 0 -1 82 0.00099871587</internalNodes>
          <leafValues> -0.174848735 0.221381664</leafValues></_>
        <_><internalNodes> 0 -1 83 0.000484969467</internalNodes>
          <leafValues> 0.148599684 -0.267785937</leafValues></_>
        <_><internalNodes> 0 -1 84 0.0154071152</internalNodes>
          <leafValues> -0.133388221 0.289372802</leafValues></_>
        <_><internalNodes> 0 -1 85 -0.0263745487</internalNodes>
          <leafValues> 0.512325466 -0.0668066889</leafValues></_>
        <_><internalNodes> 0 -1 86 0.00153715163</internalNodes>
          <leafValues> 0.0708354563 -0.528422177</leafValues></_>
        <_><internalNodes> 0 -1 87 0.00188474078</internalNodes>
          <leafValues> -0.0833953694 0.397500008</leafValues></_>
        <_><internalNodes> 0 -1 88 -0.00253488496</internalNodes>
          <leafValues> 0.246648356 -0.131875187</leafValues></_>
        <_><internalNodes> 0 -1 89 -0.00201846659</internalNodes>
          <leafValues> -0.502290666 0.0726695582</leafValues></_>
        <_><internalNodes> 0 -1 90 0.00203994103</internalNodes>
          <leafValues> 0.0506609045 -0.591482997</leafValues></_>
        <_><internalNodes> 0 -1 91 0.346981883</internalNodes>
          <leafValues> -0.113894016 0.307454348</leafValues></_>
        <_><internalNodes> 0 -1 92 0.00330287963</internalNodes>
          <leafValues> -0.517845154 0.0674988255</leafValues></_>
        <_><internalNodes> 0 -1 93 0.0014614258</internalNodes>
          <leafValues> -0.119409509 0.267778486</leafValues></_>
        <_><internalNodes> 0 -1 94 0.00136451237</internalNodes>
          <leafValues> 0.0811742097 -0.391816318</leafValues></_>
        <_><internalNodes> 0 -1 95 -0.00104438514</internalNodes>
          <leafValues> 0.191957906 -0.163479075</leafValues></_>
        <_><internalNodes> 0 -1 96 0.0048001688</internalNodes>
          <leafValues> -0.0738026649 0.418736845</leafValues></_>
        <_><internalNodes> 0 -1 97 0.00391254388</internalNodes>
          <leafValues> 0.0647563338 -0.565852165</leafValues></_>
        <_><internalNodes> 0 -1 98 -0.00377742946</internalNodes>
          <leafValues> -0.549188912 0.0505989827</leafValues></_>
        <_><internalNodes> 0 -1 99 0.00687079132</internalNodes>
          <leafValues> 0.0620715395 -0.469406217</leafValues></_>
        <_><internalNodes> 0 -1 100 0.0374936908</internalNodes>
          <leafValues> 0.0652749836 -0.418707281</leafValues></_>
        <_><internalNodes> 0 -1 101 0.0193188787</internalNodes>
          <leafValues> 0.0527920611 -0.519921482</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>35</maxWeakCount>
      <stageThreshold> -2.16156626</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 102 -0.00675200298
            0 -2 103 0.00485472754
            -1 -3 104 0.00273428857</internalNodes>
          <leafValues> -0.387758762 -0.646363378 0.504101038 -0.126452357</leafValues></_>
        <_><internalNodes> 1 2 105 0.0172252432
            0 -2 106 0.0122292116
            -1 -3 107 -0.0257062018</internalNodes>
          <leafValues> -0.656095564 0.604456902 -0.0351611115 -0.356080115</leafValues></_>
        <_><internalNodes> 1 2 108 0.0193163976
            0 -2 109 -0.00264897011
            -1 -3 110 -0.037741825</internalNodes>
          <leafValues> 0.142472729 0.660520017 -0.426571369 -0.0151511952</leafValues></_>
        <_><internalNodes> 1 2 111 -0.000647718087
            0 -2 112 0.00184998661
            -1 -3 113 -0.0074423179</internalNodes>
          <leafValues> -0.370422244 0.192679048 0.38065362 -0.573108315</leafValues></_>
        <_><internalNodes> 1 2 114 0.00127020665
            0 -2 115 0.334823012
            -1 -3 116 0.00731436908</internalNodes>
          <leafValues> -0.383771628 -0.418570936 0.424736291 0.338200599</leafValues></_>
        <_><internalNodes> 1 2 117 -0.0327320099
            0 -2 118 -0.377461344
            -1 -3 119 -0.00152148306</internalNodes>
          <leafValues> 0.293918848 0.225481153 -0.689806163 -0.505534828</leafValues></_>
        <_><internalNodes> 1 2 120 0.00353466347
            0 -2 121 -0.00165068544
            -1 -3 122 0.0186353698</internalNodes>
          <leafValues> 0.103110075 -0.235427663 -0.40007621 0.439419597</leafValues></_>
        <_><internalNodes> 1 2 123 0.00145696104
            0 -2 124 0.0222100168
            -1 -3 125 -0.000632205978</internalNodes>
          <leafValues> -0.602372646 0.295592278 0.335826755 -0.187139571</leafValues></_>
        <_><internalNodes> 1 2 126 -0.00396226346
            0 -2 127 0.0833783448
            -1 -3 128 0.00284315273</internalNodes>
          <leafValues> -0.717030823 0.154399276 0.156128958 -0.566896856</leafValues></_>
        <_><internalNodes> 1 2 129 0.000283561647
            0 -2 130 0.000187048223
            -1 -3 131 0.00312130246</internalNodes>
          <leafValues> -0.424150109 0.232501 0.0707715675 -0.477506489</leafValues></_>
        <_><internalNodes> 1 2 132 0.00148496777
            0 -2 133 0.00403206982
            -1 -3 134 0.0221816972</internalNodes>
          <leafValues> -0.507128775 0.291355133 -0.00473308563 -0.491677165</leafValues></_>
        <_><internalNodes> 1 2 135 -0.0528340638
            0 -2 136 0.00447214954
            -1 -3 137 -0.00331595168</internalNodes>
          <leafValues> -0.756938934 -0.503283024 -0.0956478491 0.134200498</leafValues></_>
        <_><internalNodes> 1 2 138 -0.00391373411
            0 -2 139 0.340058565
            -1 -3 140 -0.00141056068</internalNodes>
          <leafValues> -0.670030057 0.305660367 0.214580894 -0.114277191</leafValues></_>
        <_><internalNodes> 1 2 141 -0.00320804026
            0 -2 142 0.210238218
            -1 -3 143 0.00306195952</internalNodes>
          <leafValues> -0.665387273 0.143260807 -0.163981065 -0.424328446</leafValues></_>
        <_><internalNodes> 1 2 144 0.0676673353
            0 -2 145 -0.031828329
            -1 -3 146 0.0201128386</internalNodes>
          <leafValues> 0.264358401 0.460458517 -0.226813108 -0.682980061</leafValues></_>
        <_><internalNodes> 1 2 147 -3.25357541e-05
            0 -2 148 -0.00203598663
            -1 -3 149 -0.188076317</internalNodes>
          <leafValues> 0.258830935 0.321964234 -0.256736994 -0.342092872</leafValues></_>
        <_><internalNodes> 1 2 150 0.0488207042
            0 -2 151 -0.0771850049
            -1 -3 152 -0.00877298415</internalNodes>
          <leafValues> 0.546718657 0.080800876 -0.0250124857 -0.642808378</leafValues></_>
        <_><internalNodes> 1 2 153 0.040635705
            0 -2 154 -0.00255108066
            -1 -3 155 -0.000590983778</internalNodes>
          <leafValues> 0.134178981 0.424504191 -0.298071861 -0.137983859</leafValues></_>
        <_><internalNodes> 1 2 156 0.00344643928
            0 -2 157 -0.00196229294
            -1 -3 158 0.0450455025</internalNodes>
          <leafValues> 0.509116054 -0.665813029 -0.0148146367 0.13332285</leafValues></_>
        <_><internalNodes> 1 2 159 -0.00238003861
            0 -2 160 0.0251717158
            -1 -3 161 0.00134315901</internalNodes>
          <leafValues> -0.63283658 -0.0607952476 0.049739413 0.348518759</leafValues></_>
        <_><internalNodes> 1 2 162 -0.00274984352
            0 -2 163 0.104752302
            -1 -3 164 0.000493118539</internalNodes>
          <leafValues> -0.636379302 0.149544284 0.542309403 -0.263700724</leafValues></_>
        <_><internalNodes> 1 2 165 0.0192704797
            0 -2 166 0.000678777695
            -1 -3 167 -0.322620362</internalNodes>
          <leafValues> -0.115803279 0.60362184 0.252712995 -0.573664069</leafValues></_>
        <_><internalNodes> 1 2 168 0.0070290491
            0 -2 169 0.00159817282
            -1 -3 170 0.00381076708</internalNodes>
          <leafValues> -0.303833395 0.0123052942 0.230463296 0.446654797</leafValues></_>
        <_><internalNodes> 1 2 171 -0.00046803616
            0 -2 172 0.100182176
            -1 -3 173 -0.00504588243</internalNodes>
          <leafValues> -0.481547862 -0.542406917 0.202205345 0.130325019</leafValues></_>
        <_><internalNodes> 1 2 174 0.121206641
            0 -2 175 -0.012466535
            -1 -3 176 0.00380647928</internalNodes>
          <leafValues> -0.420853287 -0.764261484 0.0974102914 -0.0751229897</leafValues></_>
        <_><internalNodes> 1 2 177 -0.00240784697
            0 -2 178 0.274758756
            -1 -3 179 0.000442405231</internalNodes>
          <leafValues> -0.710609078 -0.12688309 0.225978598 0.236382768</leafValues></_>
        <_><internalNodes> 1 2 180 0.00133852288
            0 -2 181 0.00116549805
            -1 -3 182 0.00546064228</internalNodes>
          <leafValues> -0.212332323 0.395855963 0.220430404 -0.284916848</leafValues></_>
        <_><internalNodes> 1 2 183 0.0022617206
            0 -2 184 -0.00150051853
            -1 -3 185 -0.00627730414</internalNodes>
          <leafValues> -0.411873162 -0.0131537775 0.142186597 -0.63756752</leafValues></_>
        <_><internalNodes> 1 2 186 -0.00256046653
            0 -2 187 0.0298793912
            -1 -3 188 0.00114530977</internalNodes>
          <leafValues> -0.518440247 -0.0537389442 0.143634155 0.315328687</leafValues></_>
        <_><internalNodes> 1 2 189 -0.00144863501
            0 -2 190 -0.013274122
            -1 -3 191 0.0141142197</internalNodes>
          <leafValues> -0.329651922 -0.0362009108 0.365502357 -0.580529511</leafValues></_>
        <_><internalNodes> 1 2 192 0.00069381576
            0 -2 193 0.00148566533
            -1 -3 194 0.000300772488</internalNodes>
          <leafValues> -0.0668088645 -0.60241884 0.26148048 -0.144962996</leafValues></_>
        <_><internalNodes> 1 2 195 -0.00222974364
            0 -2 196 0.00806322321
            -1 -3 197 0.00270203128</internalNodes>
          <leafValues> -0.107207038 0.022109095 0.59862864 -0.556153059</leafValues></_>
        <_><internalNodes> 1 2 198 -0.0126244798
            0 -2 199 0.256874323
            -1 -3 200 0.0159827769</internalNodes>
          <leafValues> -0.399994045 0.158751324 0.454191685 -0.354125708</leafValues></_>
        <_><internalNodes> 1 2 201 0.00107755419
            0 -2 202 0.00101847574
            -1 -3 203 0.00624490529</internalNodes>
          <leafValues> -0.249792635 0.279126465 0.129339293 -0.390204638</leafValues></_>
        <_><internalNodes> 1 2 204 -0.00058061583
            0 -2 205 -0.00629717764
            -1 -3 206 0.0120135844</internalNodes>
          <leafValues> 0.432456136 0.12038213 -0.457504272 -0.399151504</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>55</maxWeakCount>
      <stageThreshold> -2.23160696</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 207 0.149900377
            0 -2 208 0.00738619827
            -1 -3 209 0.00527025759</internalNodes>
          <leafValues> -0.581842542 -0.297365427 -0.0668309107 0.682823181</leafValues></_>
        <_><internalNodes> 1 2 210 0.00193006173
            0 -2 211 -0.00125629455
            -1 -3 212 -8.57189298e-06</internalNodes>
          <leafValues> -0.0908499733 0.501022041 -0.600244343 -0.239288241</leafValues></_>
        <_><internalNodes> 1 2 213 -0.00173297711
            0 -2 214 0.00371147692
            -1 -3 215 0.0299437642</internalNodes>
          <leafValues> -0.176252812 -0.159560725 0.495701879 -0.722314477</leafValues></_>
        <_><internalNodes> 1 2 216 -0.00389248505
            0 -2 217 0.00202048197
            -1 -3 218 -0.00115507096</internalNodes>
          <leafValues> -0.232447386 -0.131901085 0.359660834 -0.566429377</leafValues></_>
        <_><internalNodes> 1 2 219 0.00400356855
            0 -2 220 -0.00141423568
            -1 -3 221 -0.337982833</internalNodes>
          <leafValues> -0.513044655 0.450980186 0.147032723 -0.678369045</leafValues></_>
        <_><internalNodes> 1 2 222 0.000205270946
            0 -2 223 0.00126175955
            -1 -3 224 -0.00207043067</internalNodes>
          <leafValues> -0.403014094 -0.109024018 0.206043184 -0.547058225</leafValues></_>
        <_><internalNodes> 1 2 225 0.00261775218
            0 -2 226 0.0471438766
            -1 -3 227 0.0303429663</internalNodes>
          <leafValues> 0.135914803 -0.69723171 -0.496951312 -0.0458420701</leafValues></_>
        <_><internalNodes> 1 2 228 -0.0356636047
            0 -2 229 -0.00407647341
            -1 -3 230 0.0538002849</internalNodes>
          <leafValues> -0.0857220739 -0.265632004 0.490006447 0.218491659</leafValues></_>
        <_><internalNodes> 1 2 231 -0.00119154528
            0 -2 232 -0.00484257936
            -1 -3 233 -0.315959513</internalNodes>
          <leafValues> -0.362973481 0.382986546 0.346807986 -0.309559196</leafValues></_>
        <_><internalNodes> 1 2 234 -0.0737479776
            0 -2 235 0.0116895884
            -1 -3 236 0.0367143303</internalNodes>
          <leafValues> 0.537353814 -0.196513042 -0.193628415 0.477050424</leafValues></_>
        <_><internalNodes> 1 2 237 -0.00202060863
            0 -2 238 -0.00220863428
            -1 -3 239 -0.00145851448</internalNodes>
          <leafValues> -0.352003574 0.216467381 0.375353217 -0.31712693</leafValues></_>
        <_><internalNodes> 1 2 240 -0.000997885596
            0 -2 241 -0.00565394945
            -1 -3 242 -0.00354690757</internalNodes>
          <leafValues> 0.124593019 -0.447980732 -0.657729745 0.147341654</leafValues></_>
        <_><internalNodes> 1 2 243 0.000406669453
            0 -2 244 0.00459506549
            -1 -3 245 0.00296072662</internalNodes>
          <leafValues> 0.162087008 -0.623026311 -0.492346197 -0.188664645</leafValues></_>
        <_><internalNodes> 1 2 246 -0.00120434165
            0 -2 247 0.0129941553
            -1 -3 248 0.0246596336</internalNodes>
          <leafValues> -0.672565103 -0.217252836 -0.111376151 0.185616434</leafValues></_>
        <_><internalNodes> 1 2 249 -0.00462363567
            0 -2 250 0.167498767
            -1 -3 251 -0.00182060152</internalNodes>
          <leafValues> -0.78272444 0.248853803 -0.27993381 -0.114497326</leafValues></_>
        <_><internalNodes> 1 2 252 0.00219991244
            0 -2 253 -0.00543014705
            -1 -3 254 -0.0183107778</internalNodes>
          <leafValues> -0.392781168 -0.0330535211 0.135000721 -0.598214447</leafValues></_>
        <_><internalNodes> 1 2 255 -0.0320719033
            0 -2 256 0.00868472271
            -1 -3 257 -0.220493317</internalNodes>
          <leafValues> -0.73052007 0.535020888 0.68252933 -0.0240883622</leafValues></_>
        <_><internalNodes> 1 2 258 -0.000624176115
            0 -2 259 0.00394257158
            -1 -3 260 -0.00140968757</internalNodes>
          <leafValues> 0.225151151 -0.665208876 -0.470911592 -0.13977614</leafValues></_>
        <_><internalNodes> 1 2 261 -0.0660279393
            0 -2 262 -0.0530304313
            -1 -3 263 -0.0753400624</internalNodes>
          <leafValues> 0.109045513 -0.419056326 -0.553060114 0.121330462</leafValues></_>
        <_><internalNodes> 1 2 264 0.00150788436
            0 -2 265 -0.00265000015
            -1 -3 266 -0.0796078742</internalNodes>
          <leafValues> 0.303905904 0.176192492 -0.0626738667 -0.573058128</leafValues></_>
        <_><internalNodes> 1 2 267 -0.00317166187
            0 -2 268 0.00304834917
            -1 -3 269 -0.000363249332</internalNodes>
          <leafValues> -0.605066895 0.170369849 -0.106272906 -0.231440559</leafValues></_>
        <_><internalNodes> 1 2 270 -0.000196261331
            0 -2 271 -0.00224883901
            -1 -3 272 -0.00449295342</internalNodes>
          <leafValues> -0.539909303 0.3321338 0.201389045 -0.342944771</leafValues></_>
        <_><internalNodes> 1 2 273 0.0248777121
            0 -2 274 1.24308281e-05
            -1 -3 275 9.34153795e-05</internalNodes>
          <leafValues> -0.137228936 -0.725110054 0.206871957 -0.150955856</leafValues></_>
        <_><internalNodes> 1 2 276 0.0235441625
            0 -2 277 -0.00503638759
            -1 -3 278 -0.0322818533</internalNodes>
          <leafValues> -0.507932067 -0.181097269 0.0899680853 -0.792441964</leafValues></_>
        <_><internalNodes> 1 2 279 0.00242131297
            0 -2 280 0.00187975913
            -1 -3 281 -0.0307537168</internalNodes>
          <leafValues> -0.0320869125 0.227226391 0.399073422 -0.543362319</leafValues></_>
        <_><internalNodes> 1 2 282 0.00183235295
            0 -2 283 0.00268084183
            -1 -3 284 0.006175071</internalNodes>
          <leafValues> -0.2018013 0.300217807 0.244842306 -0.577973664</leafValues></_>
        <_><internalNodes> 1 2 285 0.00436699204
            0 -2 286 2.5996007e-05
            -1 -3 287 0.0378012806</internalNodes>
          <leafValues> -0.164090216 -0.663414538 0.175517946 -0.0393395945</leafValues></_>
        <_><internalNodes> 1 2 288 0.000576777384
            0 -2 289 -0.00135995168
            -1 -3 290 0.00225453172</internalNodes>
          <leafValues> 0.160012469 -0.159426883 -0.343119055 0.24321866</leafValues></_>
        <_><internalNodes> 1 2 291 0.0127448924
            0 -2 292 0.00357174408
            -1 -3 293 0.00297360867</internalNodes>
          <leafValues> 0.100475594 -0.650534391 -0.501407921 0.115681879</leafValues></_>
        <_><internalNodes> 1 2 294 0.00193160772
            0 -2 295 -0.000735084526
            -1 -3 296 -0.12665996</internalNodes>
          <leafValues> 0.323840559 0.290406227 -0.048388537 -0.563287139</leafValues></_>
        <_><internalNodes> 1 2 297 0.00262958929
            0 -2 298 0.00231034681
            -1 -3 299 0.00283199549</internalNodes>
          <leafValues> -0.173922226 0.364688933 0.292795748 -0.376505136</leafValues></_>
        <_><internalNodes> 1 2 300 0.00416557118
            0 -2 301 -0.0035147164
            -1 -3 302 -0.00766145438</internalNodes>
          <leafValues> -0.581247926 -0.211636961 0.0869954079 -0.756277084</leafValues></_>
        <_><internalNodes> 1 2 303 0.0181998014
            0 -2 304 0.00541691482
            -1 -3 305 -0.0370403528</internalNodes>
          <leafValues> -0.0968883708 0.445961207 0.216106683 -0.663042128</leafValues></_>
        <_><internalNodes> 1 2 306 0.003624456
            0 -2 307 -0.0347505286
            -1 -3 308 -0.000678825192</internalNodes>
          <leafValues> 0.284514785 -0.489982426 -0.194891825 0.318420738</leafValues></_>
        <_><internalNodes> 1 2 309 0.00781486928
            0 -2 310 0.0170894265
            -1 -3 311 0.0255453438</internalNodes>
          <leafValues> 0.102313146 -0.517112255 -0.48548004 0.230374426</leafValues></_>
        <_><internalNodes> 1 2 312 0.00184904039
            0 -2 313 -0.00150181539
            -1 -3 314 -0.000531055033</internalNodes>
          <leafValues> 0.125569478 0.306543499 -0.305470437 -0.269061506</leafValues></_>
        <_><internalNodes> 1 2 315 0.00216973945
            0 -2 316 0.0207146332
            -1 -3 317 -0.106108546</internalNodes>
          <leafValues> 0.0883358344 0.287270516 -0.568001688 -0.547922134</leafValues></_>
        <_><internalNodes> 1 2 318 -0.000491138315
            0 -2 319 -0.0487465858
            -1 -3 320 0.00736367702</internalNodes>
          <leafValues> 0.306232154 -0.0721963346 -0.472207159 0.234364167</leafValues></_>
        <_><internalNodes> 1 2 321 0.00103597343
            0 -2 322 -0.00217052549
            -1 -3 323 0.00247127935</internalNodes>
          <leafValues> 0.115152419 0.361976027 -0.183321118 -0.468504995</leafValues></_>
        <_><internalNodes> 1 2 324 -0.00138242729
            0 -2 325 0.00115544349
            -1 -3 326 -0.0107842907</internalNodes>
          <leafValues> -0.285028487 -0.425526977 0.390558511 -0.0272232946</leafValues></_>
        <_><internalNodes> 1 2 327 -0.00335623324
            0 -2 328 0.0157612488
            -1 -3 329 -0.000509406906</internalNodes>
          <leafValues> -0.740014434 -0.375002861 0.836372495 0.0872175917</leafValues></_>
        <_><internalNodes> 1 2 330 0.00246374682
            0 -2 331 0.0012636655
            -1 -3 332 -0.00995861739</internalNodes>
          <leafValues> 0.0760291964 0.0747740641 -0.498966247 -0.546811283</leafValues></_>
        <_><internalNodes> 1 2 333 0.00222313032
            0 -2 334 0.00203497708
            -1 -3 335 -0.00173492357</internalNodes>
          <leafValues> -0.0585158654 -0.109748296 0.257488668 -0.545287728</leafValues></_>
        <_><internalNodes> 1 2 336 0.00204829127
            0 -2 337 -0.00386606157
            -1 -3 338 0.00450448319</internalNodes>
          <leafValues> 0.426594168 0.26409024 -0.15512149 -0.632696211</leafValues></_>
        <_><internalNodes> 1 2 339 0.00375234708
            0 -2 340 -0.00450625457
            -1 -3 341 0.00574500486</internalNodes>
          <leafValues> -0.608056545 -0.481468111 0.0941230729 0.0515140444</leafValues></_>
        <_><internalNodes> 1 2 342 -0.000491639599
            0 -2 343 0.0251207054
            -1 -3 344 0.00299158134</internalNodes>
          <leafValues> -0.485112846 0.0884326398 0.205090284 -0.398761362</leafValues></_>
        <_><internalNodes> 1 2 345 -0.0125893988
            0 -2 346 0.00224142149
            -1 -3 347 0.00848537683</internalNodes>
          <leafValues> 0.454172313 -0.185164079 -0.146106035 0.112783775</leafValues></_>
        <_><internalNodes> 1 2 348 0.00130904466
            0 -2 349 -0.00296643935
            -1 -3 350 -0.00818836689</internalNodes>
          <leafValues> 0.389882803 0.240832984 -0.360733211 -0.0903429016</leafValues></_>
        <_><internalNodes> 1 2 351 0.0243259966
            0 -2 352 0.00105738267
            -1 -3 353 -0.0517865717</internalNodes>
          <leafValues> -0.0217194278 0.471265435 0.352210194 -0.539495766</leafValues></_>
        <_><internalNodes> 1 2 354 0.0449619889
            0 -2 355 0.000526709482
            -1 -3 356 0.0142342672</internalNodes>
          <leafValues> 0.0923882276 -0.642303288 -0.273732364 0.14880769</leafValues></_>
        <_><internalNodes> 1 2 357 0.000732593238
            0 -2 358 3.32864001e-05
            -1 -3 359 -0.000551682897</internalNodes>
          <leafValues> -0.0557258986 0.0236129221 0.280817956 -0.412832439</leafValues></_>
        <_><internalNodes> 1 2 360 0.0148482174
            0 -2 361 -0.0184102356
            -1 -3 362 -0.00417577475</internalNodes>
          <leafValues> 0.172714278 -0.716047883 -0.152174056 0.425366819</leafValues></_>
        <_><internalNodes> 1 2 363 -0.00365012139
            0 -2 364 -0.0232579336
            -1 -3 365 -0.00129198749</internalNodes>
          <leafValues> 0.153201669 -0.278848469 -0.621132553 0.0944072306</leafValues></_>
        <_><internalNodes> 1 2 366 -0.00499438867
            0 -2 367 0.00117198098
            -1 -3 368 -0.0208204612</internalNodes>
          <leafValues> 0.408114672 0.263112247 -0.262406677 -0.121583313</leafValues></_>
        <_><internalNodes> 1 2 369 -0.00579512026
            0 -2 370 0.0126899518
            -1 -3 371 -0.00157420896</internalNodes>
          <leafValues> -0.78940165 0.362590015 0.137516677 -0.0206458028</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>74</maxWeakCount>
      <stageThreshold> -2.01785493</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 372 0.00666429102
            0 -2 373 -0.000753540546
            -1 -3 374 0.00384846702</internalNodes>
          <leafValues> -0.182606265 -0.299595207 -0.638159633 0.486716866</leafValues></_>
        <_><internalNodes> 1 2 375 0.0337551385
            0 -2 376 0.00183562934
            -1 -3 377 0.0208804309</internalNodes>
          <leafValues> -0.596260607 -0.396627754 -0.190380797 0.45326969</leafValues></_>
        <_><internalNodes> 1 2 378 0.00898595899
            0 -2 379 -0.00253724866
            -1 -3 380 0.0229510069</internalNodes>
          <leafValues> -0.0430590548 -0.131631345 -0.523907363 0.498524219</leafValues></_>
        <_><internalNodes> 1 2 381 0.000473540276
            0 -2 382 0.000415049493
            -1 -3 383 0.000208606012</internalNodes>
          <leafValues> -0.38878873 -0.148446649 0.0599547215 0.424117655</leafValues></_>
        <_><internalNodes> 1 2 384 -0.00413762033
            0 -2 385 0.0192128867
            -1 -3 386 0.0850613713</internalNodes>
          <leafValues> 0.238060713 -0.5629161 -0.434187502 -0.0750001594</leafValues></_>
        <_><internalNodes> 1 2 387 0.00391246751
            0 -2 388 0.00254888088
            -1 -3 389 0.00673060492</internalNodes>
          <leafValues> -0.506720662 -0.307912201 0.149888769 -0.648597062</leafValues></_>
        <_><internalNodes> 1 2 390 -0.00210222416
            0 -2 391 0.476242483
            -1 -3 392 0.00187567994</internalNodes>
          <leafValues> -0.592735231 -0.206799626 0.423036039 0.223479524</leafValues></_>
        <_><internalNodes> 1 2 393 -2.61776149e-05
            0 -2 394 -0.00064362539
            -1 -3 395 0.0238488913</internalNodes>
          <leafValues> -0.414996237 -0.362443358 0.22422415 0.0639843494</leafValues></_>
        <_><internalNodes> 1 2 396 0.00480979122
            0 -2 397 -0.000409284607
            -1 -3 398 0.0728533715</internalNodes>
          <leafValues> 0.196878716 -0.549667001 -0.209245026 0.0419990793</leafValues></_>
        <_><internalNodes> 1 2 399 -0.0269073173
            0 -2 400 -0.0368201956
            -1 -3 401 0.0013224436</internalNodes>
          <leafValues> -0.0205865782 -0.353215218 -0.632665694 0.142242506</leafValues></_>
        <_><internalNodes> 1 2 402 -0.00188454334
            0 -2 403 0.0458791554
            -1 -3 404 -0.0299153402</internalNodes>
          <leafValues> -0.581847548 -0.406462997 0.1858197 0.11929594</leafValues></_>
        <_><internalNodes> 1 2 405 0.000446925405
            0 -2 406 0.000631906092
            -1 -3 407 0.00306666642</internalNodes>
          <leafValues> -0.234872118 0.352166444 0.23963131 -0.290611476</leafValues></_>
        <_><internalNodes> 1 2 408 -0.00199382845
            0 -2 409 0.0616930425
            -1 -3 410 -0.00166665949</internalNodes>
          <leafValues> -0.582754016 0.313566118 -0.00400702143 -0.0622939505</leafValues></_>
        <_><internalNodes> 1 2 411 -0.0011803871
            0 -2 412 0.00211847574
            -1 -3 413 0.00333076343</internalNodes>
          <leafValues> -0.320523143 0.12385422 -0.701275885 -0.439325154</leafValues></_>
        <_><internalNodes> 1 2 414 0.00161639415
            0 -2 415 -0.00924698263
            -1 -3 416 0.00363769569</internalNodes>
          <leafValues> 0.0709561408 0.00281662494 -0.325502366 0.429440796</leafValues></_>
        <_><internalNodes> 1 2 417 0.0014191973
            0 -2 418 0.00429901108
            -1 -3 419 -0.0376413204</internalNodes>
          <leafValues> 0.0932983458 0.161044136 -0.656648993 -0.581816733</leafValues></_>
        <_><internalNodes> 1 2 420 0.000905146822
            0 -2 421 0.00330164004
            -1 -3 422 -0.000536501408</internalNodes>
          <leafValues> -0.245697647 -0.194239378 0.216038346 0.284459829</leafValues></_>
        <_><internalNodes> 1 2 423 -0.00571878627
            0 -2 424 0.0091747269
            -1 -3 425 -0.000687308609</internalNodes>
          <leafValues> -0.476421088 0.141915008 0.383495301 -0.274567187</leafValues></_>
        <_><internalNodes> 1 2 426 -0.0035762284
            0 -2 427 0.0011933893
            -1 -3 428 0.00219640881</internalNodes>
          <leafValues> -0.690322876 0.0731936544 -0.0668926314 -0.617049873</leafValues></_>
        <_><internalNodes> 1 2 429 -0.000992019661
            0 -2 430 -0.00408160407
            -1 -3 431 0.000866296701</internalNodes>
          <leafValues> -0.430233181 -0.218075305 0.345200837 0.12610957</leafValues></_>
        <_><internalNodes> 1 2 432 0.000684766565
            0 -2 433 0.0128590465
            -1 -3 434 -0.0695511699</internalNodes>
          <leafValues> 0.116135195 0.30124256 -0.418919444 -0.467252374</leafValues></_>
        <_><internalNodes> 1 2 435 0.0184526369
            0 -2 436 -0.00321176648
            -1 -3 437 -0.0388982445</internalNodes>
          <leafValues> -0.55194217 0.591075003 0.0683193803 -0.625882328</leafValues></_>
        <_><internalNodes> 1 2 438 -0.0014455514
            0 -2 439 -0.000359346624
            -1 -3 440 -0.00203812774</internalNodes>
          <leafValues> -0.304635465 0.355589211 0.307117015 -0.194436178</leafValues></_>
        <_><internalNodes> 1 2 441 0.000465562101
            0 -2 442 -0.1260456
            -1 -3 443 -0.0169624314</internalNodes>
          <leafValues> -0.603050053 0.00565747265 0.111175224 -0.477329522</leafValues></_>
        <_><internalNodes> 1 2 444 -0.00216737948
            0 -2 445 0.00793965533
            -1 -3 446 -0.00209251419</internalNodes>
          <leafValues> -0.483720094 0.249791503 0.0955655128 -0.0657663122</leafValues></_>
        <_><internalNodes> 1 2 447 0.00445469469
            0 -2 448 -0.00100886542
            -1 -3 449 0.000379532576</internalNodes>
          <leafValues> 0.254456431 -0.575986683 -0.0747679248 -0.012976178</leafValues></_>
        <_><internalNodes> 1 2 450 -0.000838911161
            0 -2 451 -0.0207529813
            -1 -3 452 0.0132563561</internalNodes>
          <leafValues> 0.235411406 -0.07075008 -0.361251354 0.28271234</leafValues></_>
        <_><internalNodes> 1 2 453 -0.0909035206
            0 -2 454 -0.00135386921
            -1 -3 455 -0.00407756306</internalNodes>
          <leafValues> 0.557218611 -0.52020967 0.100028448 -0.0233837236</leafValues></_>
        <_><internalNodes> 1 2 456 0.00536656938
            0 -2 457 -0.0235106573
            -1 -3 458 -0.0594105087</internalNodes>
          <leafValues> -0.524320602 0.731901705 0.0717684627 -0.699026167</leafValues></_>
        <_><internalNodes> 1 2 459 0.00129453745
            0 -2 460 2.48476863e-05
            -1 -3 461 -0.00128347799</internalNodes>
          <leafValues> -0.331502438 0.517163634 0.0563540682 0.0313366391</leafValues></_>
        <_><internalNodes> 1 2 462 0.00574749336
            0 -2 463 -0.00252405275
            -1 -3 464 0.0664580166</internalNodes>
          <leafValues> -0.325193524 -0.754638255 0.0853814706 0.667175353</leafValues></_>
        <_><internalNodes> 1 2 465 0.00279673934
            0 -2 466 -0.00256823562
            -1 -3 467 -0.00135962898</internalNodes>
          <leafValues> 0.325647265 -0.40669319 -0.147663593 0.292834133</leafValues></_>
        <_><internalNodes> 1 2 468 0.00148987025
            0 -2 469 -0.00307000056
            -1 -3 470 -0.00415497553</internalNodes>
          <leafValues> 0.0598785877 -0.49576807 -0.237455174 0.382375032</leafValues></_>
        <_><internalNodes> 1 2 471 0.0184357092
            0 -2 472 0.00473759975
            -1 -3 473 -0.0227440745</internalNodes>
          <leafValues> 0.0984699056 0.00839694589 -0.329104185 -0.644806325</leafValues></_>
        <_><internalNodes> 1 2 474 -0.00103228353
            0 -2 475 0.00461209938
            -1 -3 476 0.00110433064</internalNodes>
          <leafValues> -0.451727629 0.116355523 0.0383049659 -0.465322673</leafValues></_>
        <_><internalNodes> 1 2 477 -0.000834649429
            0 -2 478 -0.000240527093
            -1 -3 479 -0.000946053304</internalNodes>
          <leafValues> -0.123103462 0.139063641 0.396248698 -0.220682293</leafValues></_>
        <_><internalNodes> 1 2 480 -0.0020349212
            0 -2 481 0.0608047396
            -1 -3 482 -0.00104000233</internalNodes>
          <leafValues> -0.698043346 -0.383121371 0.5306077 0.0770504624</leafValues></_>
        <_><internalNodes> 1 2 483 -0.00104214437
            0 -2 484 0.00502548739
            -1 -3 485 -0.00904737413</internalNodes>
          <leafValues> 0.234464541 0.493792266 -0.282668054 -0.175784945</leafValues></_>
        <_><internalNodes> 1 2 486 0.528443277
            0 -2 487 -0.0275593996
            -1 -3 488 0.0015700832</internalNodes>
          <leafValues> 0.287098408 0.537307143 -0.167375192 -0.0768355578</leafValues></_>
        <_><internalNodes> 1 2 489 0.0192581266
            0 -2 490 0.00296140928
            -1 -3 491 -0.00286488421</internalNodes>
          <leafValues> -0.0514552556 -0.275076598 -0.730390847 0.315241814</leafValues></_>
        <_><internalNodes> 1 2 492 0.0012139231
            0 -2 493 -0.00282690115
            -1 -3 494 -0.000465685502</internalNodes>
          <leafValues> 0.239929363 -0.485443115 -0.214136794 0.226683706</leafValues></_>
        <_><internalNodes> 1 2 495 -0.0685734749
            0 -2 496 -0.120370865
            -1 -3 497 -0.0141005367</internalNodes>
          <leafValues> 0.381371498 -0.611806333 -0.66321975 0.0680774748</leafValues></_>
        <_><internalNodes> 1 2 498 0.00101643708
            0 -2 499 -0.000754878856
            -1 -3 500 0.00840704329</internalNodes>
          <leafValues> 0.104285859 0.320504963 -0.251987457 -0.757262468</leafValues></_>
        <_><internalNodes> 1 2 501 0.000969002023
            0 -2 502 -0.000206872821
            -1 -3 503 -0.0222597569</internalNodes>
          <leafValues> -0.0119252615 -0.202252135 -0.382110119 0.381771475</leafValues></_>
        <_><internalNodes> 1 2 504 -0.0285984911
            0 -2 505 0.0727888942
            -1 -3 506 -0.00209539384</internalNodes>
          <leafValues> -0.859376907 -0.356605291 -0.222047746 0.0838346779</leafValues></_>
        <_><internalNodes> 1 2 507 0.00932074338
            0 -2 508 0.00213495549
            -1 -3 509 0.00118758995</internalNodes>
          <leafValues> -0.00870073866 0.393284887 -0.503780365 -0.29270348</leafValues></_>
        <_><internalNodes> 1 2 510 -0.00409128005
            0 -2 511 -0.0428682417
            -1 -3 512 0.00449020229</internalNodes>
          <leafValues> 0.0748500526 0.0848470554 -0.688476562 -0.253270447</leafValues></_>
        <_><internalNodes> 1 2 513 -0.0780589283
            0 -2 514 -0.014642261
            -1 -3 515 -0.000390129164</internalNodes>
          <leafValues> 0.00386561686 0.168426737 -0.684849143 -0.0875094384</leafValues></_>
        <_><internalNodes> 1 2 516 0.00135652535
            0 -2 517 -0.0138374045
            -1 -3 518 0.0116516948</internalNodes>
          <leafValues> 0.412262142 -0.585539162 -0.00656699575 -0.113345303</leafValues></_>
        <_><internalNodes> 1 2 519 -0.00522429496
            0 -2 520 -0.0038729161
            -1 -3 521 -0.000995757058</internalNodes>
          <leafValues> 0.138873309 0.235506758 -0.496121973 -0.0674954876</leafValues></_>
        <_><internalNodes> 1 2 522 0.000853009522
            0 -2 523 -0.00124568027
            -1 -3 524 0.0263899267</internalNodes>
          <leafValues> 0.341659635 -0.406963259 -0.0177032296 0.168788329</leafValues></_>
        <_><internalNodes> 1 2 525 -0.00273250788
            0 -2 526 0.0407947302
            -1 -3 527 -0.00236187037</internalNodes>
          <leafValues> -0.619934678 -0.337120026 -0.175719798 0.0927405283</leafValues></_>
        <_><internalNodes> 1 2 528 -0.000211129896
            0 -2 529 0.000362279825
            -1 -3 530 0.0137019232</internalNodes>
          <leafValues> -0.475558817 0.0967874825 0.125803962 -0.447021931</leafValues></_>
        <_><internalNodes> 1 2 531 0.00360640418
            0 -2 532 0.00146452617
            -1 -3 533 0.000469862018</internalNodes>
          <leafValues> 0.0924489126 -0.755643964 -0.230527714 -0.243935138</leafValues></_>
        <_><internalNodes> 1 2 534 -0.00339132175
            0 -2 535 -0.00135705154
            -1 -3 536 0.00278494135</internalNodes>
          <leafValues> -0.151572645 -0.168127194 0.371234298 0.23367776</leafValues></_>
        <_><internalNodes> 1 2 537 0.0204230696
            0 -2 538 0.000632163137
            -1 -3 539 -0.0117411986</internalNodes>
          <leafValues> 0.0968894511 -0.0743008703 -0.238765419 -0.618402541</leafValues></_>
        <_><internalNodes> 1 2 540 -0.000412609428
            0 -2 541 -0.0048547294
            -1 -3 542 0.115233809</internalNodes>
          <leafValues> -0.280524343 -0.0641815737 0.155555278 -0.517803192</leafValues></_>
        <_><internalNodes> 1 2 543 0.00621248037
            0 -2 544 0.00148286764
            -1 -3 545 0.0110479891</internalNodes>
          <leafValues> -0.0495863818 -0.498852432 0.22909148 0.0114241308</leafValues></_>
        <_><internalNodes> 1 2 546 -0.00857232139
            0 -2 547 -0.00122366007
            -1 -3 548 0.00148612261</internalNodes>
          <leafValues> -6.44730608e-05 -0.120364577 -0.554157376 0.143885687</leafValues></_>
        <_><internalNodes> 1 2 549 0.00129117956
            0 -2 550 1.71363354e-06
            -1 -3 551 -0.00740289409</internalNodes>
          <leafValues> -0.106030598 0.564895153 0.13817741 -0.56937021</leafValues></_>
        <_><internalNodes> 1 2 552 0.0544785559
            0 -2 553 -0.0328070521
            -1 -3 554 -0.178187162</internalNodes>
          <leafValues> 0.187006846 0.44079864 -0.0676286444 -0.55877471</leafValues></_>
        <_><internalNodes> 1 2 555 -0.000393552706
            0 -2 556 -0.00990114361
            -1 -3 557 0.0186958238</internalNodes>
          <leafValues> -0.317816436 -0.237596452 0.12279857 0.401353747</leafValues></_>
        <_><internalNodes> 1 2 558 0.00666126236
            0 -2 559 0.00531969219
            -1 -3 560 -0.0387307741</internalNodes>
          <leafValues> 0.0264735147 -0.777305007 -0.310070217 0.554032028</leafValues></_>
        <_><internalNodes> 1 2 561 0.000691440888
            0 -2 562 0.00380764529
            -1 -3 563 -0.00126895122</internalNodes>
          <leafValues> -0.426519006 0.202571958 0.257509351 -0.0604256913</leafValues></_>
        <_><internalNodes> 1 2 564 -0.000653932802
            0 -2 565 0.00444160029
            -1 -3 566 -0.0002538478</internalNodes>
          <leafValues> -0.0428307131 -0.20645386 -0.489655733 0.166012183</leafValues></_>
        <_><internalNodes> 1 2 567 -0.00320496783
            0 -2 568 -0.00819678605
            -1 -3 569 -0.00123281963</internalNodes>
          <leafValues> 0.503875196 0.234117836 -0.0869630426 -0.128715828</leafValues></_>
        <_><internalNodes> 1 2 570 -0.00552429073
            0 -2 571 -0.0252305344
            -1 -3 572 0.000377171673</internalNodes>
          <leafValues> 0.549698651 -0.0346169472 -0.404658824 0.242997557</leafValues></_>
        <_><internalNodes> 1 2 573 -0.000873658806
            0 -2 574 -0.00952937827
            -1 -3 575 0.00117279869</internalNodes>
          <leafValues> 0.169691831 0.0925243497 -0.414815277 -0.352472126</leafValues></_>
        <_><internalNodes> 1 2 576 0.00405712239
            0 -2 577 -0.0006424319
            -1 -3 578 0.00777381286</internalNodes>
          <leafValues> 0.209986612 -0.47575599 -0.049649816 0.394643694</leafValues></_>
        <_><internalNodes> 1 2 579 0.00702149794
            0 -2 580 -0.00149112754
            -1 -3 581 -0.00211266056</internalNodes>
          <leafValues> 0.127581924 0.508587897 -0.177537903 -0.0314174034</leafValues></_>
        <_><internalNodes> 1 2 582 3.71774659e-05
            0 -2 583 0.000895632431
            -1 -3 584 0.0047307089</internalNodes>
          <leafValues> -0.245220304 0.182016507 0.102920175 -0.30605799</leafValues></_>
        <_><internalNodes> 1 2 585 -0.0052242009
            0 -2 586 0.0125257522
            -1 -3 587 -0.00182696665</internalNodes>
          <leafValues> -0.485805929 -0.50719291 0.203320637 0.0638990998</leafValues></_>
        <_><internalNodes> 1 2 588 -0.00867819041
            0 -2 589 -0.0034775082
            -1 -3 590 0.00394893624</internalNodes>
          <leafValues> -0.287873268 -0.134136245 0.34372437 0.158324927</leafValues></_>
        <_><internalNodes> 1 2 591 0.00367860682
            0 -2 592 -0.00686818175
            -1 -3 593 -0.0836518109</internalNodes>
          <leafValues> -0.688453078 0.236269221 0.0727480352 -0.367354453</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>89</maxWeakCount>
      <stageThreshold> -1.91655266</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 594 -0.00880954787
            0 -2 595 0.0263545476
            -1 -3 596 0.00508642942</internalNodes>
          <leafValues> -0.204228535 -0.615291595 0.590133727 -0.0577436425</leafValues></_>
        <_><internalNodes> 1 2 597 -0.00258077495
            0 -2 598 -0.000828061253
            -1 -3 599 0.0128656179</internalNodes>
          <leafValues> 0.551033139 -0.534207702 -0.125916094 0.0053069992</leafValues></_>
        <_><internalNodes> 1 2 600 0.0101614147
            0 -2 601 0.0238272473
            -1 -3 602 0.00417619199</internalNodes>
          <leafValues> -0.462685525 -0.278289676 0.193432868 0.326088548</leafValues></_>
        <_><internalNodes> 1 2 603 0.00180454552
            0 -2 604 -0.0023781918
            -1 -3 605 -0.000624449924</internalNodes>
          <leafValues> -0.0812870115 -0.318501592 -0.606881797 0.295627028</leafValues></_>
        <_><internalNodes> 1 2 606 -0.0079292804
            0 -2 607 0.000252593309
            -1 -3 608 0.00235909224</internalNodes>
          <leafValues> -0.096944429 -0.0642424524 0.418600142 -0.479392827</leafValues></_>
        <_><internalNodes> 1 2 609 0.000275502913
            0 -2 610 -0.00263626315
            -1 -3 611 0.129656971</internalNodes>
          <leafValues> 0.226174846 -0.486337632 -0.242271602 0.202493057</leafValues></_>
        <_><internalNodes> 1 2 612 0.0124165881
            0 -2 613 -0.00141612813
            -1 -3 614 0.0341646858</internalNodes>
          <leafValues> 0.247225806 -0.421485662 -0.141327009 -0.846466839</leafValues></_>
        <_><internalNodes> 1 2 615 0.000384782907
            0 -2 616 -0.00262761861
            -1 -3 617 -0.0141412318</internalNodes>
          <leafValues> -0.508304596 -0.510088563 -0.096726276 0.228891939</leafValues></_>
        <_><internalNodes> 1 2 618 -0.00828228146
            0 -2 619 0.0726756454
            -1 -3 620 -0.00428235531</internalNodes>
          <leafValues> -0.673523247 -0.411143094 0.509024858 0.11584945</leafValues></_>
        <_><internalNodes> 1 2 621 -0.000218585599
            0 -2 622 -0.00488010515
            -1 -3 623 0.000825643539</internalNodes>
          <leafValues> -0.283907503 -0.27687484 0.310340077 0.0867597982</leafValues></_>
        <_><internalNodes> 1 2 624 0.00337634515
            0 -2 625 0.00341466442
            -1 -3 626 -0.0199389532</internalNodes>
          <leafValues> 0.0865368992 -0.192092478 -0.686376512 -0.711206198</leafValues></_>
        <_><internalNodes> 1 2 627 -0.0010718517
            0 -2 628 0.00310662389
            -1 -3 629 -0.0033030333</internalNodes>
          <leafValues> -0.228518769 0.300349355 0.321904004 -0.299556583</leafValues></_>
        <_><internalNodes> 1 2 630 -0.0582967699
            0 -2 631 0.0984602123
            -1 -3 632 0.0210758857</internalNodes>
          <leafValues> -0.622478366 0.105219044 0.434949756 -0.494205981</leafValues></_>
        <_><internalNodes> 1 2 633 -0.0029935129
            0 -2 634 0.0209737569
            -1 -3 635 0.111051574</internalNodes>
          <leafValues> -0.585508645 0.0907337591 0.0133657791 -0.597318709</leafValues></_>
        <_><internalNodes> 1 2 636 0.00489897653
            0 -2 637 0.0282129049
            -1 -3 638 -0.0590263531</internalNodes>
          <leafValues> 0.0888347179 0.168142349 -0.475473046 -0.623310506</leafValues></_>
        <_><internalNodes> 1 2 639 0.00209653005
            0 -2 640 0.000358402263
            -1 -3 641 0.00483531505</internalNodes>
          <leafValues> -0.258692801 0.280534089 0.0681679323 -0.430787504</leafValues></_>
        <_><internalNodes> 1 2 642 -0.00470958743
            0 -2 643 -0.00164045952
            -1 -3 644 -0.000236173859</internalNodes>
          <leafValues> -0.284849226 0.255737066 -0.743159354 -0.0705037639</leafValues></_>
        <_><internalNodes> 1 2 645 -0.000931068324
            0 -2 646 0.0235168487
            -1 -3 647 0.00573116541</internalNodes>
          <leafValues> -0.56459111 0.0970982835 0.0308110043 -0.447774261</leafValues></_>
        <_><internalNodes> 1 2 648 -0.000409841537
            0 -2 649 -0.000962319784
            -1 -3 650 0.000437663402</internalNodes>
          <leafValues> -0.423943043 -0.25943023 0.258811653 0.0819793716</leafValues></_>
        <_><internalNodes> 1 2 651 0.00151497312
            0 -2 652 0.000771224499
            -1 -3 653 0.0054458119</internalNodes>
          <leafValues> -0.27966854 -0.286944836 0.118497953 -0.701513231</leafValues></_>
        <_><internalNodes> 1 2 654 0.0013670288
            0 -2 655 -0.00416769087
            -1 -3 656 0.00265453476</internalNodes>
          <leafValues> 0.0769298673 0.373352975 -0.284127623 -0.420808852</leafValues></_>
        <_><internalNodes> 1 2 657 -0.000673726201
            0 -2 658 -0.0317616835
            -1 -3 659 -0.00256845448</internalNodes>
          <leafValues> 0.122870333 -0.369001865 -0.429641545 0.128808245</leafValues></_>
        <_><internalNodes> 1 2 660 -0.0422318727
            0 -2 661 -0.011006508
            -1 -3 662 0.0472435951</internalNodes>
          <leafValues> -0.431161284 -0.182572559 0.429347515 0.143273011</leafValues></_>
        <_><internalNodes> 1 2 663 0.00602925569
            0 -2 664 -0.0087639913
            -1 -3 665 -0.0185324103</internalNodes>
          <leafValues> 0.262992501 0.424825102 -0.168046921 0.00544836</leafValues></_>
        <_><internalNodes> 1 2 666 -0.00554625131
            0 -2 667 -0.00961256772
            -1 -3 668 -0.00546619203</internalNodes>
          <leafValues> -0.279076993 -0.583046377 -0.794191301 0.0678256452</leafValues></_>
        <_><internalNodes> 1 2 669 0.0023026783
            0 -2 670 -0.00881399959
            -1 -3 671 0.0259795859</internalNodes>
          <leafValues> 0.213773921 0.300068647 -0.183519542 -0.592442274</leafValues></_>
        <_><internalNodes> 1 2 672 -0.0020408975
            0 -2 673 0.0284119546
            -1 -3 674 -0.00160370022</internalNodes>
          <leafValues> -0.615698934 -0.439042121 0.338818043 0.0817317218</leafValues></_>
        <_><internalNodes> 1 2 675 0.00816866383
            0 -2 676 -0.00232200138
            -1 -3 677 -0.00205391645</internalNodes>
          <leafValues> 0.121588454 -0.298650295 -0.265184194 0.36988759</leafValues></_>
        <_><internalNodes> 1 2 678 0.00258691236
            0 -2 679 -0.00210790709
            -1 -3 680 0.0208147019</internalNodes>
          <leafValues> 0.256080896 -0.588060379 -0.0553732403 -0.0472477339</leafValues></_>
        <_><internalNodes> 1 2 681 0.000548435375
            0 -2 682 0.000257011503
            -1 -3 683 0.0113449804</internalNodes>
          <leafValues> -0.204028666 0.327018231 0.125544712 -0.324831098</leafValues></_>
        <_><internalNodes> 1 2 684 0.00936055928
            0 -2 685 0.0254158825
            -1 -3 686 0.069459036</internalNodes>
          <leafValues> 0.0733981282 -0.656054258 -0.447963297 0.480461419</leafValues></_>
        <_><internalNodes> 1 2 687 -0.000845899805
            0 -2 688 -0.0943027139
            -1 -3 689 -0.00222813152</internalNodes>
          <leafValues> 0.162129447 0.261834621 -0.443852812 -0.0464148968</leafValues></_>
        <_><internalNodes> 1 2 690 -0.0139421895
            0 -2 691 0.0158699974
            -1 -3 692 0.00394741073</internalNodes>
          <leafValues> -0.481484681 0.0876834095 0.358546406 -0.489795566</leafValues></_>
        <_><internalNodes> 1 2 693 0.000880042091
            0 -2 694 0.00957048312
            -1 -3 695 0.00179140456</internalNodes>
          <leafValues> -0.255048692 0.148950741 0.315629005 -0.473764777</leafValues></_>
        <_><internalNodes> 1 2 696 0.00215484295
            0 -2 697 -0.00218899921
            -1 -3 698 0.00488100201</internalNodes>
          <leafValues> 0.258052796 0.257649124 -0.164725304 -0.552993</leafValues></_>
        <_><internalNodes> 1 2 699 0.00205097347
            0 -2 700 0.036915414
            -1 -3 701 -0.00201534666</internalNodes>
          <leafValues> 0.118319139 0.0568862446 -0.327291429 -0.473197103</leafValues></_>
        <_><internalNodes> 1 2 702 0.098765254
            0 -2 703 -0.00485277176
            -1 -3 704 0.00289435778</internalNodes>
          <leafValues> -0.304287285 -0.70545423 0.0890781656 -0.0357700177</leafValues></_>
        <_><internalNodes> 1 2 705 0.00447369926
            0 -2 706 0.00114488602
            -1 -3 707 0.00222079828</internalNodes>
          <leafValues> -0.0368946455 0.0525190011 0.27774483 -0.571115673</leafValues></_>
        <_><internalNodes> 1 2 708 0.00475961529
            0 -2 709 0.0220893659
            -1 -3 710 0.0115466714</internalNodes>
          <leafValues> 0.0565648228 -0.601646185 -0.672880232 0.417165518</leafValues></_>
        <_><internalNodes> 1 2 711 -0.000277388375
            0 -2 712 0.000859096646
            -1 -3 713 -0.0126516968</internalNodes>
          <leafValues> -0.481307805 0.286949933 0.101283714 -0.0279701799</leafValues></_>
        <_><internalNodes> 1 2 714 0.026144661
            0 -2 715 0.20173198
            -1 -3 716 -0.00155509915</internalNodes>
          <leafValues> -0.142051041 -0.33671543 0.244748563 0.355245948</leafValues></_>
        <_><internalNodes> 1 2 717 0.00116698071
            0 -2 718 -0.000632244628
            -1 -3 719 0.0495890975</internalNodes>
          <leafValues> 0.184150353 0.00758281723 -0.191795126 0.392163783</leafValues></_>
        <_><internalNodes> 1 2 720 -0.0011808183
            0 -2 721 -0.000302151777
            -1 -3 722 -0.00799341127</internalNodes>
          <leafValues> -0.195485756 0.127372965 0.276273251 -0.223914519</leafValues></_>
        <_><internalNodes> 1 2 723 0.00102767348
            0 -2 724 0.00117584597
            -1 -3 725 0.0228322148</internalNodes>
          <leafValues> -0.443615735 0.087801531 0.222117662 -0.566403627</leafValues></_>
        <_><internalNodes> 1 2 726 -0.00154851703
            0 -2 727 -0.0164340734
            -1 -3 728 -0.054545708</internalNodes>
          <leafValues> 0.209901318 -0.279911131 -0.419945419 0.095116213</leafValues></_>
        <_><internalNodes> 1 2 729 -0.00127767678
            0 -2 730 -0.00315202866
            -1 -3 731 -0.000605513342</internalNodes>
          <leafValues> -0.607764304 0.145768777 0.218501121 -0.197281048</leafValues></_>
        <_><internalNodes> 1 2 732 0.00129930209
            0 -2 733 0.0037945956
            -1 -3 734 -0.098863855</internalNodes>
          <leafValues> 0.0826805383 0.284442365 -0.307089299 -0.59112221</leafValues></_>
        <_><internalNodes> 1 2 735 0.00883999467
            0 -2 736 0.00197284576
            -1 -3 737 -0.0290510543</internalNodes>
          <leafValues> -0.032903485 0.791809022 0.331154257 -0.875264764</leafValues></_>
        <_><internalNodes> 1 2 738 -0.00251581706
            0 -2 739 0.0441197902
            -1 -3 740 -0.000999726355</internalNodes>
          <leafValues> -0.605981171 -0.274187595 0.151186526 0.0769582838</leafValues></_>
        <_><internalNodes> 1 2 741 0.00246965978
            0 -2 742 0.00596458837
            -1 -3 743 -0.0034440239</internalNodes>
          <leafValues> 0.0671959072 -0.468123645 -0.22175242 0.257472932</leafValues></_>
        <_><internalNodes> 1 2 744 -0.0126527287
            0 -2 745 -0.0120603666
            -1 -3 746 0.000335020013</internalNodes>
          <leafValues> 0.791881323 0.0372543596 0.137360319 -0.275136262</leafValues></_>
        <_><internalNodes> 1 2 747 -0.00787674263
            0 -2 748 -0.00721197575
            -1 -3 749 -0.00335343834</internalNodes>
          <leafValues> 0.584121048 0.242191926 -0.0045390767 -0.0969635621</leafValues></_>
        <_><internalNodes> 1 2 750 -0.425107718
            0 -2 751 0.00162392482
            -1 -3 752 -0.000560412183</internalNodes>
          <leafValues> -0.134879664 -0.295003146 0.5855757 0.0351574607</leafValues></_>
        <_><internalNodes> 1 2 753 0.00089373067
            0 -2 754 0.000869500451
            -1 -3 755 0.00625260174</internalNodes>
          <leafValues> -0.252473235 0.349241287 0.0329592042 -0.0692401677</leafValues></_>
        <_><internalNodes> 1 2 756 -0.00197028648
            0 -2 757 0.0462807119
            -1 -3 758 0.00274984725</internalNodes>
          <leafValues> -0.460319966 0.093144685 0.264169604 -0.324454725</leafValues></_>
        <_><internalNodes> 1 2 759 0.0136992484
            0 -2 760 -0.0111628938
            -1 -3 761 -0.0643497109</internalNodes>
          <leafValues> -0.665439606 0.580069065 0.0380435996 -0.707917511</leafValues></_>
        <_><internalNodes> 1 2 762 0.00167268515
            0 -2 763 -0.00105218217
            -1 -3 764 0.000912308693</internalNodes>
          <leafValues> 0.232792646 0.0196415447 -0.110611364 0.675621629</leafValues></_>
        <_><internalNodes> 1 2 765 0.00315359235
            0 -2 766 0.0229735337
            -1 -3 767 -0.0053836219</internalNodes>
          <leafValues> 0.0663205311 -0.114739798 -0.463307798 -0.611799538</leafValues></_>
        <_><internalNodes> 1 2 768 0.00839702785
            0 -2 769 0.00439834222
            -1 -3 770 0.0199972056</internalNodes>
          <leafValues> -0.143031269 -0.0249311868 0.200102672 0.458119154</leafValues></_>
        <_><internalNodes> 1 2 771 -0.000215681037
            0 -2 772 0.000723787583
            -1 -3 773 0.00170835108</internalNodes>
          <leafValues> 0.225873306 -0.147373721 -0.280452907 0.224752262</leafValues></_>
        <_><internalNodes> 1 2 774 0.00406793319
            0 -2 775 0.000533483922
            -1 -3 776 -0.0141789317</internalNodes>
          <leafValues> 0.0935619995 0.0899446458 -0.160724565 -0.708616138</leafValues></_>
        <_><internalNodes> 1 2 777 0.0010512732
            0 -2 778 -0.00988176838
            -1 -3 779 0.000780871138</internalNodes>
          <leafValues> 0.176634803 0.268706709 -0.177552074 -0.282443553</leafValues></_>
        <_><internalNodes> 1 2 780 -0.00244544074
            0 -2 781 0.00310231186
            -1 -3 782 -0.00157267554</internalNodes>
          <leafValues> -0.60674119 0.351971775 0.295562267 -0.00825975835</leafValues></_>
        <_><internalNodes> 1 2 783 0.00384433195
            0 -2 784 -0.0064949505
            -1 -3 785 -0.00691752508</internalNodes>
          <leafValues> -0.319096267 -0.0773654655 0.0654003993 -0.571366072</leafValues></_>
        <_><internalNodes> 1 2 786 -0.000244694063
            0 -2 787 3.01776454e-05
            -1 -3 788 -0.000295482576</internalNodes>
          <leafValues> -0.206282392 0.0834782347 0.284046113 -0.237808332</leafValues></_>
        <_><internalNodes> 1 2 789 -0.00203678757
            0 -2 790 -0.0163899697
            -1 -3 791 0.112369746</internalNodes>
          <leafValues> 0.570190609 0.125176013 -0.342585772 -0.169357404</leafValues></_>
        <_><internalNodes> 1 2 792 0.00213289633
            0 -2 793 -0.000391365495
            -1 -3 794 -0.00368910097</internalNodes>
          <leafValues> 0.0826015994 -0.429228991 -0.186576068 0.385851294</leafValues></_>
        <_><internalNodes> 1 2 795 -0.000633900519
            0 -2 796 0.0206655413
            -1 -3 797 -0.000681963749</internalNodes>
          <leafValues> -0.515458763 -0.364212662 0.0994176939 0.071618475</leafValues></_>
        <_><internalNodes> 1 2 798 -0.0218262821
            0 -2 799 -0.00463868864
            -1 -3 800 0.0051086992</internalNodes>
          <leafValues> 0.0881811827 0.0495105013 -0.588213623 -0.487753838</leafValues></_>
        <_><internalNodes> 1 2 801 -0.00111523736
            0 -2 802 -0.00106756669
            -1 -3 803 -0.0187025443</internalNodes>
          <leafValues> -0.19010599 0.185651004 0.380463898 -0.112133406</leafValues></_>
        <_><internalNodes> 1 2 804 0.0182320178
            0 -2 805 0.00126683619
            -1 -3 806 -0.0126838759</internalNodes>
          <leafValues> -0.0291917566 -0.171317071 -0.412239522 0.258507758</leafValues></_>
        <_><internalNodes> 1 2 807 -0.00036926847
            0 -2 808 -0.00744327903
            -1 -3 809 0.00172608625</internalNodes>
          <leafValues> 0.458479285 -0.0155771682 0.0256558992 -0.401394099</leafValues></_>
        <_><internalNodes> 1 2 810 -0.00112150423
            0 -2 811 0.000806653872
            -1 -3 812 0.00609450042</internalNodes>
          <leafValues> -0.180539519 -0.221004084 0.23473686 0.123169757</leafValues></_>
        <_><internalNodes> 1 2 813 0.00892267004
            0 -2 814 -0.0259822048
            -1 -3 815 -0.0125586651</internalNodes>
          <leafValues> 0.282002181 -0.0730077848 -0.0244668573 -0.70395267</leafValues></_>
        <_><internalNodes> 1 2 816 0.0315006226
            0 -2 817 0.00327965058
            -1 -3 818 0.0355302542</internalNodes>
          <leafValues> -0.0038510731 0.384003758 -0.385448009 -0.380149484</leafValues></_>
        <_><internalNodes> 1 2 819 0.00035873428
            0 -2 820 -0.0342042595
            -1 -3 821 -0.00251277722</internalNodes>
          <leafValues> -0.654397964 0.520308256 0.067089431 -0.337367654</leafValues></_>
        <_><internalNodes> 1 2 822 -0.181776956
            0 -2 823 -0.369820029
            -1 -3 824 0.0120299309</internalNodes>
          <leafValues> 0.889020801 0.0397785045 -0.607671082 -0.628442228</leafValues></_>
        <_><internalNodes> 1 2 825 0.00168694556
            0 -2 826 -0.00251213089
            -1 -3 827 -0.00289733242</internalNodes>
          <leafValues> 0.0852989331 -0.570816875 -0.177511394 0.325824678</leafValues></_>
        <_><internalNodes> 1 2 828 -0.00137086026
            0 -2 829 -0.00205704197
            -1 -3 830 -0.00127281062</internalNodes>
          <leafValues> -0.129131749 0.263200223 -0.589091063 -0.0254493617</leafValues></_>
        <_><internalNodes> 1 2 831 -0.00204997882
            0 -2 832 0.099108234
            -1 -3 833 -0.000706993975</internalNodes>
          <leafValues> -0.634871006 -0.308682144 0.17401877 0.0634944066</leafValues></_>
        <_><internalNodes> 1 2 834 0.00020769611
            0 -2 835 0.000909164548
            -1 -3 836 2.91368924e-05</internalNodes>
          <leafValues> -0.36744839 -0.126263037 0.0626873672 0.213941693</leafValues></_>
        <_><internalNodes> 1 2 837 0.0128089972
            0 -2 838 -0.00230035838
            -1 -3 839 0.106680721</internalNodes>
          <leafValues> 0.215414375 -0.892975152 -0.0463326275 0.814145625</leafValues></_>
        <_><internalNodes> 1 2 840 -0.000322456006
            0 -2 841 0.0037468411
            -1 -3 842 -0.00197822973</internalNodes>
          <leafValues> -0.213188097 0.351713598 0.253286511 -0.0239424128</leafValues></_>
        <_><internalNodes> 1 2 843 -0.00619245972
            0 -2 844 0.011394769
            -1 -3 845 -0.0122293159</internalNodes>
          <leafValues> -0.613523722 -0.740702629 0.534421742 0.0404430479</leafValues></_>
        <_><internalNodes> 1 2 846 0.00409695972
            0 -2 847 0.00133645069
            -1 -3 848 0.161627382</internalNodes>
          <leafValues> -0.0166509617 -0.486328542 0.336531937 0.582411826</leafValues></_>
        <_><internalNodes> 1 2 849 0.00199297443
            0 -2 850 0.0710514188
            -1 -3 851 -0.00447755866</internalNodes>
          <leafValues> 0.054045029 0.324480027 -0.564847112 -0.422295809</leafValues></_>
        <_><internalNodes> 1 2 852 0.00733662397
            0 -2 853 -0.00625662506
            -1 -3 854 0.111136481</internalNodes>
          <leafValues> -0.359801352 0.194123194 -0.026246978 -0.395414203</leafValues></_>
        <_><internalNodes> 1 2 855 0.00406339765
            0 -2 856 0.0012468379
            -1 -3 857 0.00242772698</internalNodes>
          <leafValues> -0.0805348307 -0.519077063 0.16046305 -0.0400929339</leafValues></_>
        <_><internalNodes> 1 2 858 -0.00117131695
            0 -2 859 -2.64067203e-05
            -1 -3 860 0.00147512555</internalNodes>
          <leafValues> 0.257912606 -0.242390901 -0.158127308 0.101471946</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>123</maxWeakCount>
      <stageThreshold> -1.77195871</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 861 0.0379535928
            0 -2 862 0.00872942805
            -1 -3 863 0.0126225427</internalNodes>
          <leafValues> -0.527853072 -0.310465723 -0.068542555 0.521670043</leafValues></_>
        <_><internalNodes> 1 2 864 0.010973841
            0 -2 865 0.00233681127
            -1 -3 866 -0.000558665022</internalNodes>
          <leafValues> -0.360402226 0.426698416 0.120720655 -0.167024285</leafValues></_>
        <_><internalNodes> 1 2 867 0.0027957242
            0 -2 868 -0.00184325827
            -1 -3 869 0.0318391025</internalNodes>
          <leafValues> 0.0541387759 -0.259759337 -0.471046776 0.274516672</leafValues></_>
        <_><internalNodes> 1 2 870 0.000526294112
            0 -2 871 -0.00659421831
            -1 -3 872 0.00062752841</internalNodes>
          <leafValues> -0.047930263 -0.0765375644 -0.460716426 0.369354039</leafValues></_>
        <_><internalNodes> 1 2 873 -0.000448398292
            0 -2 874 0.000645169057
            -1 -3 875 -0.00123215932</internalNodes>
          <leafValues> -0.100784078 0.135695145 0.356667697 -0.319833905</leafValues></_>
        <_><internalNodes> 1 2 876 -0.0361222029
            0 -2 877 0.0157775059
            -1 -3 878 -0.0466243625</internalNodes>
          <leafValues> -0.293799758 0.322720915 0.380687803 -0.240131095</leafValues></_>
        <_><internalNodes> 1 2 879 0.00125859492
            0 -2 880 0.00319428183
            -1 -3 881 0.000870826654</internalNodes>
          <leafValues> -0.52032727 0.185515776 -0.106561705 -0.250164002</leafValues></_>
        <_><internalNodes> 1 2 882 -0.00117939711
            0 -2 883 0.403856754
            -1 -3 884 -0.0494083613</internalNodes>
          <leafValues> -0.360230148 -0.375379056 0.226178661 0.154721439</leafValues></_>
        <_><internalNodes> 1 2 885 0.0254119337
            0 -2 886 -0.00187931582
            -1 -3 887 0.0436628163</internalNodes>
          <leafValues> 0.272706598 -0.630432963 -0.0797122493 0.000352782779</leafValues></_>
        <_><internalNodes> 1 2 888 0.00168757513
            0 -2 889 0.0105948821
            -1 -3 890 0.019630447</internalNodes>
          <leafValues> -0.344952434 0.139049217 -0.765023947 -0.265817136</leafValues></_>
        <_><internalNodes> 1 2 891 0.00510426238
            0 -2 892 0.00200933218
            -1 -3 893 0.00736866146</internalNodes>
          <leafValues> 0.117863744 -0.585252702 -0.272134811 0.0901744589</leafValues></_>
        <_><internalNodes> 1 2 894 0.000488558784
            0 -2 895 0.000208755489
            -1 -3 896 -0.00421782117</internalNodes>
          <leafValues> -0.333036214 -0.284141749 0.103246897 0.211026266</leafValues></_>
        <_><internalNodes> 1 2 897 -0.0027224645
            0 -2 898 0.00661716983
            -1 -3 899 0.0160238892</internalNodes>
          <leafValues> -0.224960253 -0.276848108 0.339443982 0.102641247</leafValues></_>
        <_><internalNodes> 1 2 900 -0.00357716251
            0 -2 901 0.021092847
            -1 -3 902 -0.000750284642</internalNodes>
          <leafValues> -0.520251393 0.169272363 0.00872172229 -0.168386772</leafValues></_>
        <_><internalNodes> 1 2 903 -0.018085856
            0 -2 904 -0.00216436293
            -1 -3 905 0.00244894065</internalNodes>
          <leafValues> -0.0129860649 0.1030057 -0.571532071 -0.350165576</leafValues></_>
        <_><internalNodes> 1 2 906 0.00169845019
            0 -2 907 0.00100958906
            -1 -3 908 0.0183333121</internalNodes>
          <leafValues> -0.266027063 0.238122761 0.168242738 -0.39262861</leafValues></_>
        <_><internalNodes> 1 2 909 -0.00164934061
            0 -2 910 0.000521428883
            -1 -3 911 0.00147888064</internalNodes>
          <leafValues> -0.695907831 0.10294342 -0.285932541 -0.336778224</leafValues></_>
        <_><internalNodes> 1 2 912 -0.00275798142
            0 -2 913 -0.0599748641
            -1 -3 914 -0.0543743074</internalNodes>
          <leafValues> 0.163974702 0.425866693 -0.409427971 0.00225608819</leafValues></_>
        <_><internalNodes> 1 2 915 0.00126991794
            0 -2 916 -0.00507470779
            -1 -3 917 0.00147164334</internalNodes>
          <leafValues> 0.270946443 0.355477393 -0.129098147 -0.411246419</leafValues></_>
        <_><internalNodes> 1 2 918 -0.000351916533
            0 -2 919 0.000591286458
            -1 -3 920 -0.00522622839</internalNodes>
          <leafValues> -0.6236009 -0.2134417 -0.209598035 0.135059953</leafValues></_>
        <_><internalNodes> 1 2 921 -0.00302136969
            0 -2 922 -0.0482151955
            -1 -3 923 1.99894421e-05</internalNodes>
          <leafValues> 0.488504142 -0.145225585 -0.425252229 0.137805447</leafValues></_>
        <_><internalNodes> 1 2 924 -0.000675035641
            0 -2 925 -0.0003954852
            -1 -3 926 -0.00429190695</internalNodes>
          <leafValues> 0.210245863 0.0678940341 -0.107974268 -0.327637196</leafValues></_>
        <_><internalNodes> 1 2 927 0.00688398816
            0 -2 928 0.00336419046
            -1 -3 929 -0.00973006338</internalNodes>
          <leafValues> -0.161875471 0.615289211 0.164082751 -0.0060498612</leafValues></_>
        <_><internalNodes> 1 2 930 -0.0354322419
            0 -2 931 0.00788898021
            -1 -3 932 -0.00163971353</internalNodes>
          <leafValues> -0.854784906 -0.358863384 -0.333007604 0.0876659006</leafValues></_>
        <_><internalNodes> 1 2 933 0.00308554433
            0 -2 934 -0.00049005216
            -1 -3 935 0.0353284553</internalNodes>
          <leafValues> -0.380323499 -0.521360755 0.0714130551 0.212201566</leafValues></_>
        <_><internalNodes> 1 2 936 0.00109617226
            0 -2 937 0.000479237176
            -1 -3 938 -0.00564114191</internalNodes>
          <leafValues> -0.151395634 -0.38081342 0.134451941 0.325140744</leafValues></_>
        <_><internalNodes> 1 2 939 -0.000538915396
            0 -2 940 0.0181799829
            -1 -3 941 -0.000442809192</internalNodes>
          <leafValues> -0.513797045 -0.289967149 -0.0281570721 0.0931740776</leafValues></_>
        <_><internalNodes> 1 2 942 -0.00911482424
            0 -2 943 -0.000506222248
            -1 -3 944 0.00126820523</internalNodes>
          <leafValues> 0.198870525 -0.262478858 -0.245924979 0.140513092</leafValues></_>
        <_><internalNodes> 1 2 945 -0.00594300963
            0 -2 946 0.0298825279
            -1 -3 947 0.00159478746</internalNodes>
          <leafValues> -0.659479976 0.07530386 -0.210667059 -0.326595545</leafValues></_>
        <_><internalNodes> 1 2 948 -0.0039033927
            0 -2 949 -0.000262264162
            -1 -3 950 0.000811561011</internalNodes>
          <leafValues> -0.238541469 -0.0363045111 -0.655134439 0.295424461</leafValues></_>
        <_><internalNodes> 1 2 951 0.00220530108
            0 -2 952 0.000996566378
            -1 -3 953 -0.000688107684</internalNodes>
          <leafValues> -0.173768222 0.498206794 0.141257837 0.013287806</leafValues></_>
        <_><internalNodes> 1 2 954 -0.00459752418
            0 -2 955 0.107078701
            -1 -3 956 -0.00216945214</internalNodes>
          <leafValues> -0.535754502 -0.27660203 0.0345483311 0.0846099779</leafValues></_>
        <_><internalNodes> 1 2 957 0.00278247148
            0 -2 958 0.0294696987
            -1 -3 959 -0.0484494157</internalNodes>
          <leafValues> 0.0521854796 0.148599818 -0.596660972 -0.510097027</leafValues></_>
        <_><internalNodes> 1 2 960 0.0420110226
            0 -2 961 -0.0622085184
            -1 -3 962 -0.024481751</internalNodes>
          <leafValues> -0.331243694 0.376642197 0.0762997046 -0.430552781</leafValues></_>
        <_><internalNodes> 1 2 963 -0.0104398914
            0 -2 964 0.0569125563
            -1 -3 965 0.0136490762</internalNodes>
          <leafValues> 0.0401554555 -0.122412451 0.578736305 0.19399254</leafValues></_>
        <_><internalNodes> 1 2 966 0.0642383248
            0 -2 967 0.00623087585
            -1 -3 968 -0.0183803737</internalNodes>
          <leafValues> -0.0594697259 0.348781705 0.209061667 -0.455744654</leafValues></_>
        <_><internalNodes> 1 2 969 0.00221380778
            0 -2 970 -0.00125411712
            -1 -3 971 0.00136007741</internalNodes>
          <leafValues> 0.128840119 0.343167633 -0.183067799 -0.345927745</leafValues></_>
        <_><internalNodes> 1 2 972 -0.0022083167
            0 -2 973 -0.000545493327
            -1 -3 974 0.000410301611</internalNodes>
          <leafValues> -0.063314192 0.12965624 -0.478787869 -0.150563568</leafValues></_>
        <_><internalNodes> 1 2 975 -0.00943609886
            0 -2 976 0.0145427808
            -1 -3 977 0.0318210199</internalNodes>
          <leafValues> -0.650920033 0.0612710565 0.0224366635 -0.342736423</leafValues></_>
        <_><internalNodes> 1 2 978 -0.00162769249
            0 -2 979 0.0272338912
            -1 -3 980 0.000410799403</internalNodes>
          <leafValues> -0.55376786 -0.0581831001 0.172610074 0.181118771</leafValues></_>
        <_><internalNodes> 1 2 981 -0.00358777307
            0 -2 982 0.0169849917
            -1 -3 983 0.000300910324</internalNodes>
          <leafValues> -0.506631792 -0.198442325 0.102567688 0.0923213214</leafValues></_>
        <_><internalNodes> 1 2 984 -0.000930104405
            0 -2 985 -0.00611618906
            -1 -3 986 -0.00126611255</internalNodes>
          <leafValues> -0.415805012 0.205620095 0.178090706 -0.194656596</leafValues></_>
        <_><internalNodes> 1 2 987 0.0016534552
            0 -2 988 -0.0224954337
            -1 -3 989 -0.0217767209</internalNodes>
          <leafValues> 0.200658768 -0.0474814214 -0.0421667099 -0.600516558</leafValues></_>
        <_><internalNodes> 1 2 990 -0.0401896015
            0 -2 991 0.00487186015
            -1 -3 992 -0.00172971189</internalNodes>
          <leafValues> 0.319746822 0.140757605 -0.515549898 -0.144771487</leafValues></_>
        <_><internalNodes> 1 2 993 0.000489739701
            0 -2 994 -0.00276130624
            -1 -3 995 -0.000203526579</internalNodes>
          <leafValues> 0.229151726 0.276473165 -0.167493179 -0.141774744</leafValues></_>
        <_><internalNodes> 1 2 996 0.00298652798
            0 -2 997 -0.00347619317
            -1 -3 998 -0.00331382826</internalNodes>
          <leafValues> -0.291360766 -0.219407901 0.0705811232 -0.627170086</leafValues></_>
        <_><internalNodes> 1 2 999 -0.00763753802
            0 -2 1000 -0.0617052391
            -1 -3 1001 0.0017286092</internalNodes>
          <leafValues> 0.49270016 0.0957647488 -0.309626162 -0.210548133</leafValues></_>
        <_><internalNodes> 1 2 1002 0.000622806139
            0 -2 1003 0.000286295544
            -1 -3 1004 -0.00261408836</internalNodes>
          <leafValues> -0.174452573 -0.199681953 0.142825484 0.215022922</leafValues></_>
        <_><internalNodes> 1 2 1005 -0.0042524524
            0 -2 1006 -0.00085288845
            -1 -3 1007 -0.000484206714</internalNodes>
          <leafValues> 0.083162576 0.210802943 -0.363051325 -0.0409818739</leafValues></_>
        <_><internalNodes> 1 2 1008 -0.000469640829
            0 -2 1009 0.00950634107
            -1 -3 1010 0.0051022321</internalNodes>
          <leafValues> -0.443627745 0.154232755 -0.0281289425 -0.129682496</leafValues></_>
        <_><internalNodes> 1 2 1011 0.0141230598
            0 -2 1012 0.00394749641
            -1 -3 1013 0.0926321596</internalNodes>
          <leafValues> -0.0265482664 -0.452525586 0.238189459 0.627120256</leafValues></_>
        <_><internalNodes> 1 2 1014 0.00308540743
            0 -2 1015 0.000349424779
            -1 -3 1016 -0.136726886</internalNodes>
          <leafValues> 0.0687575489 0.543890536 -0.200633273 -0.782499254</leafValues></_>
        <_><internalNodes> 1 2 1017 -0.00929678604
            0 -2 1018 0.00603567064
            -1 -3 1019 0.000829787925</internalNodes>
          <leafValues> -0.675704658 -0.0283315964 0.0463340618 0.282284558</leafValues></_>
        <_><internalNodes> 1 2 1020 0.0014498774
            0 -2 1021 -0.000268260017
            -1 -3 1022 0.0032598339</internalNodes>
          <leafValues> 0.0717187822 0.244386494 -0.176029101 -0.378076732</leafValues></_>
        <_><internalNodes> 1 2 1023 -5.75371087e-06
            0 -2 1024 -0.00177846942
            -1 -3 1025 0.00658493489</internalNodes>
          <leafValues> -0.492692292 -0.299063414 0.106332719 0.13235046</leafValues></_>
        <_><internalNodes> 1 2 1026 -0.00330909528
            0 -2 1027 0.100883201
            -1 -3 1028 0.00315594114</internalNodes>
          <leafValues> -0.740819573 0.0580022521 0.0454011187 -0.27848208</leafValues></_>
        <_><internalNodes> 1 2 1029 -0.00279865414
            0 -2 1030 0.0287161395
            -1 -3 1031 0.00741191208</internalNodes>
          <leafValues> 0.363348812 -0.250031739 -0.856270909 0.016767934</leafValues></_>
        <_><internalNodes> 1 2 1032 -0.0894822478
            0 -2 1033 0.10059534
            -1 -3 1034 0.000149697065</internalNodes>
          <leafValues> 0.257762611 -0.285499036 -0.754363596 0.0181170125</leafValues></_>
        <_><internalNodes> 1 2 1035 0.000493494794
            0 -2 1036 0.00207929313
            -1 -3 1037 0.00877645984</internalNodes>
          <leafValues> 0.0851776004 -0.329001665 -0.346280962 0.174448013</leafValues></_>
        <_><internalNodes> 1 2 1038 -2.92127952e-05
            0 -2 1039 2.15810724e-06
            -1 -3 1040 0.027664125</internalNodes>
          <leafValues> -0.145849079 -0.229214624 0.186805993 0.166928843</leafValues></_>
        <_><internalNodes> 1 2 1041 -0.000623465981
            0 -2 1042 0.0232471973
            -1 -3 1043 -0.00339516252</internalNodes>
          <leafValues> 0.0301990081 0.167633533 0.346446276 -0.149481311</leafValues></_>
        <_><internalNodes> 1 2 1044 -0.00600062311
            0 -2 1045 0.00515459478
            -1 -3 1046 0.104748443</internalNodes>
          <leafValues> -0.486406296 0.0631878376 -0.0388027988 -0.704870284</leafValues></_>
        <_><internalNodes> 1 2 1047 0.0037728548
            0 -2 1048 -0.0126169771
            -1 -3 1049 0.0202245004</internalNodes>
          <leafValues> 0.121803276 -0.439376384 -0.107226163 0.64367044</leafValues></_>
        <_><internalNodes> 1 2 1050 -0.00228516199
            0 -2 1051 -0.0337519422
            -1 -3 1052 -0.000541031361</internalNodes>
          <leafValues> 0.617470384 0.0527532808 0.0027892713 -0.179699823</leafValues></_>
        <_><internalNodes> 1 2 1053 -0.00443549827
            0 -2 1054 0.00120654795
            -1 -3 1055 0.00463888235</internalNodes>
          <leafValues> -0.387298763 0.0697214976 0.0821440667 -0.470605761</leafValues></_>
        <_><internalNodes> 1 2 1056 0.00108133536
            0 -2 1057 -5.67594543e-06
            -1 -3 1058 -0.00344587862</internalNodes>
          <leafValues> 0.0268094391 0.346042305 -0.2078785 -0.0548157431</leafValues></_>
        <_><internalNodes> 1 2 1059 -0.00151974428
            0 -2 1060 0.00366124697
            -1 -3 1061 0.00160369743</internalNodes>
          <leafValues> -0.433199376 0.0746986195 0.112592392 -0.21463275</leafValues></_>
        <_><internalNodes> 1 2 1062 -0.0115927532
            0 -2 1063 0.0018373034
            -1 -3 1064 -0.0176198035</internalNodes>
          <leafValues> -0.369999856 0.344110161 0.265184164 -0.00710854307</leafValues></_>
        <_><internalNodes> 1 2 1065 -0.0028048493
            0 -2 1066 0.0631093308
            -1 -3 1067 4.48012725e-06</internalNodes>
          <leafValues> -0.285048157 -0.10096553 0.472138226 0.151880488</leafValues></_>
        <_><internalNodes> 1 2 1068 0.015302822
            0 -2 1069 0.072988838
            -1 -3 1070 0.0196371824</internalNodes>
          <leafValues> -0.15616402 -0.0320503116 0.11820583 0.365865707</leafValues></_>
        <_><internalNodes> 1 2 1071 0.000532934442
            0 -2 1072 -0.00302659348
            -1 -3 1073 -0.00106675178</internalNodes>
          <leafValues> 0.138814181 0.362964094 -0.150022686 -0.000945183507</leafValues></_>
        <_><internalNodes> 1 2 1074 -0.0156823136
            0 -2 1075 0.0299301036
            -1 -3 1076 -0.00270395307</internalNodes>
          <leafValues> -0.879883409 -0.37444362 0.731124997 0.0409906879</leafValues></_>
        <_><internalNodes> 1 2 1077 -0.011915829
            0 -2 1078 0.0127460212
            -1 -3 1079 0.00265333522</internalNodes>
          <leafValues> -0.764119685 -0.0344107561 -0.0141559662 0.21777086</leafValues></_>
        <_><internalNodes> 1 2 1080 0.0976285785
            0 -2 1081 0.00451174844
            -1 -3 1082 0.0463605747</internalNodes>
          <leafValues> 0.0373254456 -0.621433496 -0.429849207 0.51607275</leafValues></_>
        <_><internalNodes> 1 2 1083 -0.000541541725
            0 -2 1084 -0.0100700557
            -1 -3 1085 -0.0313586295</internalNodes>
          <leafValues> 0.117610328 -0.17806308 -0.256116033 0.127595082</leafValues></_>
        <_><internalNodes> 1 2 1086 -0.00365686417
            0 -2 1087 0.0110448375
            -1 -3 1088 -9.9026598e-05</internalNodes>
          <leafValues> -0.0942833051 0.00989441015 0.360019743 -0.316243291</leafValues></_>
        <_><internalNodes> 1 2 1089 0.00653976109
            0 -2 1090 0.0013311035
            -1 -3 1091 -0.0256981999</internalNodes>
          <leafValues> -0.0425719582 0.294640392 0.178423315 -0.88220036</leafValues></_>
        <_><internalNodes> 1 2 1092 -0.000664643943
            0 -2 1093 0.00503755361
            -1 -3 1094 0.105170012</internalNodes>
          <leafValues> -0.101256169 0.0842554271 -0.566535771 -0.254511237</leafValues></_>
        <_><internalNodes> 1 2 1095 -0.00248006918
            0 -2 1096 -0.00232399255
            -1 -3 1097 -0.000259374268</internalNodes>
          <leafValues> 0.290021628 -0.140728459 -0.399467617 0.0851486772</leafValues></_>
        <_><internalNodes> 1 2 1098 -0.0204261914
            0 -2 1099 -0.000118218828
            -1 -3 1100 0.000918753445</internalNodes>
          <leafValues> 0.319930017 -0.175039068 -0.00999525469 0.0487265065</leafValues></_>
        <_><internalNodes> 1 2 1101 -0.14299354
            0 -2 1102 -0.0274348259
            -1 -3 1103 -0.00453531928</internalNodes>
          <leafValues> 0.167218059 -0.605940044 -0.623535395 0.0334781632</leafValues></_>
        <_><internalNodes> 1 2 1104 -0.00175747648
            0 -2 1105 -0.0130959991
            -1 -3 1106 0.0015416313</internalNodes>
          <leafValues> -0.219186693 -0.128398567 0.26138854 0.121722355</leafValues></_>
        <_><internalNodes> 1 2 1107 -0.0131543977
            0 -2 1108 -0.00491760578
            -1 -3 1109 -0.000577539206</internalNodes>
          <leafValues> 0.752915502 -0.219738811 -0.945461392 0.049050957</leafValues></_>
        <_><internalNodes> 1 2 1110 -0.0183872059
            0 -2 1111 -0.00599559769
            -1 -3 1112 -0.000726294704</internalNodes>
          <leafValues> 0.715221405 -0.43263492 0.12227267 -0.00838583615</leafValues></_>
        <_><internalNodes> 1 2 1113 -0.000207953621
            0 -2 1114 0.022169143
            -1 -3 1115 -0.000224055257</internalNodes>
          <leafValues> -0.0112034893 0.0963276699 0.266434044 -0.1964387</leafValues></_>
        <_><internalNodes> 1 2 1116 -0.00316691399
            0 -2 1117 0.00774222612
            -1 -3 1118 -0.139266998</internalNodes>
          <leafValues> -0.0144379297 -0.770718157 -0.428933054 0.0652401</leafValues></_>
        <_><internalNodes> 1 2 1119 0.0162814036
            0 -2 1120 -0.0063271746
            -1 -3 1121 -0.0017592106</internalNodes>
          <leafValues> 0.233494893 -0.0619761422 -0.031577453 -0.698557198</leafValues></_>
        <_><internalNodes> 1 2 1122 0.00373550504
            0 -2 1123 -0.000390873291
            -1 -3 1124 -0.000814805273</internalNodes>
          <leafValues> 0.0629799739 -0.468472898 -0.144968018 0.266783744</leafValues></_>
        <_><internalNodes> 1 2 1125 -0.000508384779
            0 -2 1126 0.00425651297
            -1 -3 1127 0.00306131504</internalNodes>
          <leafValues> -0.319936126 0.0740896538 0.105013601 -0.432798386</leafValues></_>
        <_><internalNodes> 1 2 1128 -0.00560279004
            0 -2 1129 -0.025229387
            -1 -3 1130 0.00113801286</internalNodes>
          <leafValues> -0.648120463 -0.116002925 0.347981006 0.116624214</leafValues></_>
        <_><internalNodes> 1 2 1131 -0.00347999483
            0 -2 1132 -0.0142016858
            -1 -3 1133 0.000161075965</internalNodes>
          <leafValues> 0.122826174 0.0990986153 -0.364156574 -0.134241015</leafValues></_>
        <_><internalNodes> 1 2 1134 2.40467489e-05
            0 -2 1135 0.0154740252
            -1 -3 1136 0.00248512626</internalNodes>
          <leafValues> -0.19872129 -0.000631263712 0.0974004641 0.263140023</leafValues></_>
        <_><internalNodes> 1 2 1137 0.00114065874
            0 -2 1138 -0.102711119
            -1 -3 1139 0.00406385399</internalNodes>
          <leafValues> -0.511448801 -0.497853875 0.0415986069 0.479107261</leafValues></_>
        <_><internalNodes> 1 2 1140 0.000937481411
            0 -2 1141 -1.78837217e-05
            -1 -3 1142 0.0207807384</internalNodes>
          <leafValues> 0.0366662368 -0.136311784 -0.201266915 0.441134244</leafValues></_>
        <_><internalNodes> 1 2 1143 -0.0123459212
            0 -2 1144 -0.00261445157
            -1 -3 1145 0.00130419061</internalNodes>
          <leafValues> 0.125637814 0.077343896 -0.603108943 -0.154193491</leafValues></_>
        <_><internalNodes> 1 2 1146 -0.00201757811
            0 -2 1147 -0.00641764328
            -1 -3 1148 0.00138639938</internalNodes>
          <leafValues> 0.734795868 0.02237387 0.109326042 -0.223971978</leafValues></_>
        <_><internalNodes> 1 2 1149 0.000320920721
            0 -2 1150 0.00205975026
            -1 -3 1151 -0.000438276678</internalNodes>
          <leafValues> 0.0201622099 0.026153475 0.410545737 -0.321011484</leafValues></_>
        <_><internalNodes> 1 2 1152 0.00192870293
            0 -2 1153 2.37370841e-06
            -1 -3 1154 -0.0341962278</internalNodes>
          <leafValues> -0.190982789 0.337557584 0.0266270898 -0.0356556438</leafValues></_>
        <_><internalNodes> 1 2 1155 0.0310489535
            0 -2 1156 -0.00462280959
            -1 -3 1157 -0.0131464992</internalNodes>
          <leafValues> -0.214324951 0.925959766 0.0564896837 -0.72995317</leafValues></_>
        <_><internalNodes> 1 2 1158 0.00118940324
            0 -2 1159 -0.00286875293
            -1 -3 1160 0.00445296988</internalNodes>
          <leafValues> 0.0712415278 -0.0333433934 -0.171057418 0.250612617</leafValues></_>
        <_><internalNodes> 1 2 1161 0.00490095094
            0 -2 1162 -0.00324269477
            -1 -3 1163 0.10062331</internalNodes>
          <leafValues> -0.510021746 -0.425131798 0.0457829162 0.271870732</leafValues></_>
        <_><internalNodes> 1 2 1164 -0.00411399733
            0 -2 1165 0.0156255737
            -1 -3 1166 -0.0219077617</internalNodes>
          <leafValues> -0.45777449 0.219113216 0.353429079 -0.0248608757</leafValues></_>
        <_><internalNodes> 1 2 1167 -0.000167753082
            0 -2 1168 0.000163196586
            -1 -3 1169 -0.000798714347</internalNodes>
          <leafValues> -0.138296098 0.154523343 0.231528565 -0.161965191</leafValues></_>
        <_><internalNodes> 1 2 1170 0.00384885818
            0 -2 1171 -0.00953424629
            -1 -3 1172 -0.00113669038</internalNodes>
          <leafValues> -0.872526944 0.27874428 0.0374598764 -0.417694271</leafValues></_>
        <_><internalNodes> 1 2 1173 0.0787908882
            0 -2 1174 -0.00355455
            -1 -3 1175 0.0161087066</internalNodes>
          <leafValues> -0.259548664 -0.859845519 0.0391893946 0.886800647</leafValues></_>
        <_><internalNodes> 1 2 1176 0.000161520205
            0 -2 1177 0.000231396407
            -1 -3 1178 0.136494786</internalNodes>
          <leafValues> 0.128519684 -0.191574052 -0.139516518 0.351183563</leafValues></_>
        <_><internalNodes> 1 2 1179 -0.00104048569
            0 -2 1180 0.00101565337
            -1 -3 1181 -0.00089796586</internalNodes>
          <leafValues> 0.327185512 0.163961694 -0.134829417 -0.125280634</leafValues></_>
        <_><internalNodes> 1 2 1182 -0.00235177856
            0 -2 1183 -0.00113517046
            -1 -3 1184 -0.00741418079</internalNodes>
          <leafValues> 0.0357887074 -0.232135788 0.513018847 0.0135011775</leafValues></_>
        <_><internalNodes> 1 2 1185 0.00091091916
            0 -2 1186 0.00132848229
            -1 -3 1187 -0.003564924</internalNodes>
          <leafValues> -0.00477800705 0.297204047 0.270617038 -0.299515456</leafValues></_>
        <_><internalNodes> 1 2 1188 0.00174459489
            0 -2 1189 -0.00490880385
            -1 -3 1190 -0.0817830265</internalNodes>
          <leafValues> -0.565763354 0.416354179 0.0339112617 -0.703821599</leafValues></_>
        <_><internalNodes> 1 2 1191 -0.00219481345
            0 -2 1192 -0.00371374376
            -1 -3 1193 0.00109107792</internalNodes>
          <leafValues> 0.344302714 -0.0499541089 -0.331251055 0.158230439</leafValues></_>
        <_><internalNodes> 1 2 1194 0.0198040791
            0 -2 1195 0.0210011005
            -1 -3 1196 0.00280416757</internalNodes>
          <leafValues> 0.0336583778 -0.549157917 -0.737074077 0.159904405</leafValues></_>
        <_><internalNodes> 1 2 1197 -0.025728263
            0 -2 1198 0.0704522431
            -1 -3 1199 -0.00138213672</internalNodes>
          <leafValues> -0.475199401 -0.494092584 0.300667763 0.034518972</leafValues></_>
        <_><internalNodes> 1 2 1200 -0.00119329803
            0 -2 1201 -0.00284252595
            -1 -3 1202 -0.0027805306</internalNodes>
          <leafValues> -0.349981993 0.144156054 0.202930495 -0.171678618</leafValues></_>
        <_><internalNodes> 1 2 1203 0.00130377989
            0 -2 1204 0.0127429068
            -1 -3 1205 0.000429868698</internalNodes>
          <leafValues> 0.100702815 -0.543435156 -0.165365085 0.0300508533</leafValues></_>
        <_><internalNodes> 1 2 1206 -0.00490207784
            0 -2 1207 0.0108948573
            -1 -3 1208 -0.0042283833</internalNodes>
          <leafValues> -0.0922671407 -0.272499442 0.397217125 0.0185223762</leafValues></_>
        <_><internalNodes> 1 2 1209 0.00417950749
            0 -2 1210 -0.0481513962
            -1 -3 1211 0.000612678472</internalNodes>
          <leafValues> -0.294995964 -0.3127864 0.0847143009 0.0831282809</leafValues></_>
        <_><internalNodes> 1 2 1212 0.00496017374
            0 -2 1213 0.03036879
            -1 -3 1214 -0.00149496458</internalNodes>
          <leafValues> 0.0313109234 0.0565692969 -0.848801017 -0.514006138</leafValues></_>
        <_><internalNodes> 1 2 1215 0.000180428382
            0 -2 1216 0.00105386972
            -1 -3 1217 0.000562168658</internalNodes>
          <leafValues> -0.0196550712 0.184017763 -0.358290285 -0.250383109</leafValues></_>
        <_><internalNodes> 1 2 1218 0.00182498619
            0 -2 1219 0.00253821304
            -1 -3 1220 0.000616153702</internalNodes>
          <leafValues> 0.0133599816 -0.124672383 -0.237047806 0.363019496</leafValues></_>
        <_><internalNodes> 1 2 1221 0.11929889
            0 -2 1222 -0.00780070946
            -1 -3 1223 0.0308033973</internalNodes>
          <leafValues> -0.510504842 -0.610797226 0.035699062 0.154925942</leafValues></_>
        <_><internalNodes> 1 2 1224 0.0042838566
            0 -2 1225 -0.000556050334
            -1 -3 1226 -0.0106311254</internalNodes>
          <leafValues> 0.177849859 0.431946367 -0.0379510485 -0.861814201</leafValues></_>
        <_><internalNodes> 1 2 1227 0.000188083388
            0 -2 1228 0.000206151512
            -1 -3 1229 0.00602284819</internalNodes>
          <leafValues> -0.189524338 0.140651435 0.14684774 -0.442216754</leafValues></_>
      </weakClassifiers></_>
    <_>
      <maxWeakCount>138</maxWeakCount>
      <stageThreshold> -1.74876571</stageThreshold>
      <weakClassifiers>
        <_><internalNodes> 1 2 1230 -0.00630704127
            0 -2 1231 0.00275610015
            -1 -3 1232 0.00164856203</internalNodes>
          <leafValues> -0.353894681 -0.565461516 0.387533844 -0.166199058</leafValues></_>
        <_><internalNodes> 1 2 1233 0.00849466771
            0 -2 1234 -0.000980965793
            -1 -3 1235 0.0796810389</internalNodes>
          <leafValues> -0.20900546 -0.0280038938 -0.578938305 0.496747524</leafValues></_>
        <_><internalNodes> 1 2 1236 0.00185887516
            0 -2 1237 -0.00160643179
            -1 -3 1238 9.99309123e-06</internalNodes>
          <leafValues> -0.0513112135 -0.1935215 -0.419632822 0.324245125</leafValues></_>
        <_><internalNodes> 1 2 1239 0.00109501928
            0 -2 1240 -0.000813663006
            -1 -3 1241 0.00306670368</internalNodes>
          <leafValues> -0.0636168197 0.305250108 -0.432985753 -0.239093661</leafValues></_>
        <_><internalNodes> 1 2 1242 0.0136737525
            0 -2 1243 -0.0031582918
            -1 -3 1244 -0.0010066363</internalNodes>
          <leafValues> 0.107648686 -0.503134668 -0.373067468 0.184636608</leafValues></_>
        <_><internalNodes> 1 2 1245 0.118577838
            0 -2 1246 0.0106262825
            -1 -3 1247 -0.0491330624</internalNodes>
          <leafValues> 0.13275595 0.140774086 -0.356059968 -0.581785262</leafValues></_>
        <_><internalNodes> 1 2 1248 -0.0076868739
            0 -2 1249 0.000388087705
            -1 -3 1250 0.00949028134</internalNodes>
          <leafValues> -0.295819253 -0.267847627 -0.70994401 0.159006521</leafValues></_>
        <_><internalNodes> 1 2 1251 -0.000955440104
            0 -2 1252 -0.0873512626
            -1 -3 1253 0.000832345802</internalNodes>
          <leafValues> 0.154176667 0.17633903 -0.365017444 -0.288890094</leafValues></_>
        <_><internalNodes> 1 2 1254 -0.00153186917
            0 -2 1255 -0.00396473706
            -1 -3 1256 0.00568499882</internalNodes>
          <leafValues> -0.286982 -0.22013545 0.268949509 0.226709604</leafValues></_>
        <_><internalNodes> 1 2 1257 0.00070899725
            0 -2 1258 0.000436659902
            -1 -3 1259 -0.0966357589</internalNodes>
          <leafValues> -0.248866275 0.351599574 0.162441626 -0.385615915</leafValues></_>
        <_><internalNodes> 1 2 1260 -0.00217522588
            0 -2 1261 -0.0231912546
            -1 -3 1262 0.00191818271</internalNodes>
          <leafValues> 0.144636914 0.118911184 -0.534078956 -0.301164955</leafValues></_>
        <_><internalNodes> 1 2 1263 0.00276578963
            0 -2 1264 -0.00522718206
            -1 -3 1265 -0.00144476071</internalNodes>
          <leafValues> 0.210502908 0.358425796 -0.162937343 -0.197763741</leafValues></_>
        <_><internalNodes> 1 2 1266 0.0121603012
            0 -2 1267 -0.00308417808
            -1 -3 1268 0.00176226906</internalNodes>
          <leafValues> -0.354906708 -0.485343248 0.109212533 0.000611600699</leafValues></_>
        <_><internalNodes> 1 2 1269 -0.00297291204
            0 -2 1270 0.00313806906
            -1 -3 1271 0.0016555516</internalNodes>
          <leafValues> 0.252837956 -0.198919639 -0.405605555 0.101866625</leafValues></_>
        <_><internalNodes> 1 2 1272 -0.000629405957
            0 -2 1273 0.0426177755
            -1 -3 1274 -0.00185110886</internalNodes>
          <leafValues> -0.697565854 -0.297486633 -0.296616226 0.094510667</leafValues></_>
        <_><internalNodes> 1 2 1275 0.0723649263
            0 -2 1276 0.000423971564
            -1 -3 1277 -0.000920139253</internalNodes>
          <leafValues> -0.233349144 0.604886234 0.0655290335 0.0694814697</leafValues></_>
        <_><internalNodes> 1 2 1278 0.00247769058
            0 -2 1279 0.0423287004
            -1 -3 1280 0.0116589367</internalNodes>
          <leafValues> -0.223470196 0.1905628 0.280326784 -0.20825392</leafValues></_>
        <_><internalNodes> 1 2 1281 -0.0348178446
            0 -2 1282 -0.019344423
            -1 -3 1283 -0.00157847628</internalNodes>
          <leafValues> 0.398631603 0.121405512 -0.382197708 -0.219839871</leafValues></_>
        <_><internalNodes> 1 2 1284 0.00100597367
            0 -2 1285 0.00205145497
            -1 -3 1286 0.0208657011</internalNodes>
          <leafValues> 0.0956319124 -0.381565601 -0.39526841 0.06273029</leafValues></_>
        <_><internalNodes> 1 2 1287 -0.00217328407
            0 -2 1288 0.0064955093
            -1 -3 1289 0.0749067664</internalNodes>
          <leafValues> 0.248392463 -0.221788213 -0.530658424 0.175214112</leafValues></_>
        <_><internalNodes> 1 2 1290 -0.000352508388
            0 -2 1291 0.00372870639
            -1 -3 1292 0.00326524489</internalNodes>
          <leafValues> -0.361321032 0.101789959 0.317212999 -0.307313293</leafValues></_>
        <_><internalNodes> 1 2 1293 0.00204754807
            0 -2 1294 0.0015061181
            -1 -3 1295 0.016980283</internalNodes>
          <leafValues> -0.131477416 0.327950805 0.219041809 -0.334093928</leafValues></_>
        <_><internalNodes> 1 2 1296 0.00207489729
            0 -2 1297 0.00333767664
            -1 -3 1298 0.00232705101</internalNodes>
          <leafValues> 0.0666327551 -0.707167745 -0.334971488 -0.173959613</leafValues></_>
        <_><internalNodes> 1 2 1299 -0.00203911401
            0 -2 1300 -0.00738967583
            -1 -3 1301 0.00376599003</internalNodes>
          <leafValues> 0.516147256 -0.136908472 -0.0618747286 0.144867867</leafValues></_>
        <_><internalNodes> 1 2 1302 -0.000820624875
            0 -2 1303 0.0100256167
            -1 -3 1304 0.0642870665</internalNodes>
          <leafValues> -0.598494709 -0.0533118881 0.0132183563 0.200359449</leafValues></_>
        <_><internalNodes> 1 2 1305 0.00069719227
            0 -2 1306 -0.00289073586
            -1 -3 1307 0.0324214399</internalNodes>
          <leafValues> 0.202602863 -0.381003231 -0.0768062845 0.227373168</leafValues></_>
        <_><internalNodes> 1 2 1308 -0.000331844669
            0 -2 1309 -0.0111631565
            -1 -3 1310 0.00735435262</internalNodes>
          <leafValues> -0.0210888181 0.0774380565 -0.537339568 -0.330633521</leafValues></_>
        <_><internalNodes> 1 2 1311 -0.00332519785
            0 -2 1312 0.0030355351
            -1 -3 1313 0.00223959051</internalNodes>
          <leafValues> 0.360221237 -0.16265817 -0.209245354 0.183593273</leafValues></_>
        <_><internalNodes> 1 2 1314 -0.000543743372
            0 -2 1315 0.0143437535
            -1 -3 1316 0.000901038293</internalNodes>
          <leafValues> -0.435005724 0.0876412913 0.224509895 -0.26623708</leafValues></_>
        <_><internalNodes> 1 2 1317 0.00302212732
            0 -2 1318 0.0032362435
            -1 -3 1319 0.00222670659</internalNodes>
          <leafValues> 0.0626075864 -0.770481884 -0.384410143 -0.229887158</leafValues></_>
        <_><internalNodes> 1 2 1320 0.00035306951
            0 -2 1321 0.000956499949
            -1 -3 1322 0.000209767371</internalNodes>
          <leafValues> -0.175040796 -0.0472161397 0.175534219 0.329372019</leafValues></_>
        <_><internalNodes> 1 2 1323 -0.00245743524
            0 -2 1324 0.0135335326
            -1 -3 1325 0.00227177981</internalNodes>
          <leafValues> -0.53293246 0.0894759223 -0.114662595 -0.256099045</leafValues></_>
        <_><internalNodes> 1 2 1326 -0.00651125237
            0 -2 1327 -0.00397802703
            -1 -3 1328 0.0321111381</internalNodes>
          <leafValues> 0.313965201 -0.202311158 -0.209583715 0.0761573762</leafValues></_>
        <_><internalNodes> 1 2 1329 0.0038937144
            0 -2 1330 0.00875268131
            -1 -3 1331 0.0011276938</internalNodes>
          <leafValues> -0.0961627662 0.326775849 0.251386404 -0.192486972</leafValues></_>
        <_><internalNodes> 1 2 1332 0.00209108926
            0 -2 1333 0.0103906319
            -1 -3 1334 0.00998242572</internalNodes>
          <leafValues> 0.0761843249 -0.412041724 -0.31992805 0.146666437</leafValues></_>
        <_><internalNodes> 1 2 1335 -0.00366137363
            0 -2 1336 -0.0080268681
            -1 -3 1337 0.00378242321</internalNodes>
          <leafValues> -0.020515075 -0.0376193263 -0.575767696 0.215056077</leafValues></_>
        <_><internalNodes> 1 2 1338 -6.47874549e-06
            0 -2 1339 0.000288918614
            -1 -3 1340 -0.00282474235</internalNodes>
          <leafValues> -0.220216095 0.135302812 0.160613731 -0.28137812</leafValues></_>
        <_><internalNodes> 1 2 1341 0.00145943929
            0 -2 1342 -0.00167996623
            -1 -3 1343 0.00158719439</internalNodes>
          <leafValues> 0.250224799 -0.195711508 -0.0232597794 -0.617863178</leafValues></_>
        <_><internalNodes> 1 2 1344 -0.000686148182
            0 -2 1345 0.0003091041
            -1 -3 1346 0.00283520296</internalNodes>
          <leafValues> -0.23329787 -0.00945012458 0.371314913 -0.395908624</leafValues></_>
        <_><internalNodes> 1 2 1347 -0.00733601768
            0 -2 1348 -0.00741829351
            -1 -3 1349 4.09386121e-06</internalNodes>
          <leafValues> 0.215406999 -0.12024729 -0.523675859 0.125905141</leafValues></_>
        <_><internalNodes> 1 2 1350 0.00161018781
            0 -2 1351 0.00155581906
            -1 -3 1352 0.00690936297</internalNodes>
          <leafValues> -0.117664449 0.338529915 0.221867487 -0.343255758</leafValues></_>
        <_><internalNodes> 1 2 1353 -0.000160388649
            0 -2 1354 0.00456705224
            -1 -3 1355 -0.00189864263</internalNodes>
          <leafValues> 0.0679971352 -0.532188058 -0.531415701 -0.0449983068</leafValues></_>
        <_><internalNodes> 1 2 1356 0.00220782682
            0 -2 1357 0.00283460226
            -1 -3 1358 0.00297660939</internalNodes>
          <leafValues> -0.145024076 0.236253217 0.138293341 -0.367119998</leafValues></_>
        <_><internalNodes> 1 2 1359 1.18482858e-05
            0 -2 1360 -0.00999899767
            -1 -3 1361 5.58933243e-06</internalNodes>
          <leafValues> 0.294147819 -0.127515733 -0.200076073 0.202345297</leafValues></_>
        <_><internalNodes> 1 2 1362 0.0171609893
            0 -2 1363 0.0508054793
            -1 -3 1364 -0.0313924849</internalNodes>
          <leafValues> -0.0105202552 0.0705352873 0.349375039 -0.566983461</leafValues></_>
        <_><internalNodes> 1 2 1365 -0.0205105897
            0 -2 1366 0.00266490132
            -1 -3 1367 0.00281038694</internalNodes>
          <leafValues> -0.536595762 0.0551301278 0.034248177 -0.355408013</leafValues></_>
        <_><internalNodes> 1 2 1368 0.000766515732
            0 -2 1369 0.00340984017
            -1 -3 1370 -0.000312134624</internalNodes>
          <leafValues> -0.447195917 -0.2968086 -0.0338105597 0.191573605</leafValues></_>
        <_><internalNodes> 1 2 1371 0.0050504012
            0 -2 1372 -0.00094196666
            -1 -3 1373 0.0776765943</internalNodes>
          <leafValues> 0.208149567 -0.553968012 -0.0438561253 0.273801416</leafValues></_>
        <_><internalNodes> 1 2 1374 0.00294614397
            0 -2 1375 0.000487170182
            -1 -3 1376 0.000804862007</internalNodes>
          <leafValues> -0.139626354 0.0283884425 0.0795454606 0.448394805</leafValues></_>
        <_><internalNodes> 1 2 1377 -0.00675375294
            0 -2 1378 0.000709611923
            -1 -3 1379 0.00309871603</internalNodes>
          <leafValues> -0.653720438 0.0607866086 -0.150756553 -0.327061862</leafValues></_>
        <_><internalNodes> 1 2 1380 -0.0213485584
            0 -2 1381 -0.0108893067
            -1 -3 1382 -0.000606013462</internalNodes>
          <leafValues> -0.077994734 0.0927310586 -0.695540547 -0.131827429</leafValues></_>
        <_><internalNodes> 1 2 1383 0.00745026022
            0 -2 1384 -0.00689771026
            -1 -3 1385 0.000337706879</internalNodes>
          <leafValues> 0.00945819262 0.199793786 -0.320746094 -0.284035534</leafValues></_>
        <_><internalNodes> 1 2 1386 -0.00487429462
            0 -2 1387 -0.000351119787
            -1 -3 1388 0.0150832683</internalNodes>
          <leafValues> 0.355079889 -0.00542803155 -0.120126314 -0.33163023</leafValues></_>
        <_><internalNodes> 1 2 1389 0.000790469348
            0 -2 1390 -0.000433105975
            -1 -3 1391 0.00601634383</internalNodes>
          <leafValues> 0.0766630098 0.291387677 -0.155955821 -0.300510257</leafValues></_>
        <_><internalNodes> 1 2 1392 -0.00555108767
            0 -2 1393 -0.00042695459
            -1 -3 1394 -0.0483707786</internalNodes>
          <leafValues> 0.547172427 0.151596963 0.0428823754 -0.0988565385</leafValues></_>
        <_><internalNodes> 1 2 1395 -0.00134134479
            0 -2 1396 -0.0623794422
            -1 -3 1397 1.92783773e-07</internalNodes>
          <leafValues> 0.0815263018 -0.091748409 -0.327594697 0.130782455</leafValues></_>
        <_><internalNodes> 1 2 1398 0.000360898674
            0 -2 1399 0.0150547326
            -1 -3 1400 -0.0458324254</internalNodes>
          <leafValues> -0.0256223828 0.18986772 0.206399053 -0.259360313</leafValues></_>
        <_><internalNodes> 1 2 1401 -0.000526634976
            0 -2 1402 0.0011081174
            -1 -3 1403 -0.00135594001</internalNodes>
          <leafValues> 0.152138054 0.212508827 -0.391492873 -0.152397007</leafValues></_>
        <_><internalNodes> 1 2 1404 -0.0062711481
            0 -2 1405 0.00180337578
            -1 -3 1406 0.00318148732</internalNodes>
          <leafValues> -0.49280864 0.0622011758 0.0294663012 -0.557113111</leafValues></_>
        <_><internalNodes> 1 2 1407 0.000364704523
            0 -2 1408 -0.00353549421
            -1 -3 1409 -0.00372191519</internalNodes>
          <leafValues> 0.14808546 -0.0740215778 -0.136267871 0.31135717</leafValues></_>
        <_><internalNodes> 1 2 1410 0.00515445415
            0 -2 1411 0.00249232724
            -1 -3 1412 -0.0229263306</internalNodes>
          <leafValues> 0.0561846718 0.0895168558 -0.323863626 -0.529012382</leafValues></_>
        <_><internalNodes> 1 2 1413 0.000720181502
            0 -2 1414 -0.0541508198
            -1 -3 1415 0.00191368442</internalNodes>
          <leafValues> 0.127657488 0.134103552 -0.209549829 -0.290859848</leafValues></_>
        <_><internalNodes> 1 2 1416 0.00509504974
            0 -2 1417 -0.00765990466
            -1 -3 1418 -0.00155878067</internalNodes>
          <leafValues> -0.121190429 0.0559321865 0.120269328 -0.405767769</leafValues></_>
        <_><internalNodes> 1 2 1419 -0.000276792794
            0 -2 1420 0.000580610707
            -1 -3 1421 -0.00147577934</internalNodes>
          <leafValues> -0.0808504745 0.0215578377 0.167731017 -0.309296817</leafValues></_>
        <_><internalNodes> 1 2 1422 -0.00339076947
            0 -2 1423 -0.0203783661
            -1 -3 1424 -0.0210125744</internalNodes>
          <leafValues> 0.0183294211 -0.327246308 -0.416149348 0.0629086792</leafValues></_>
        <_><internalNodes> 1 2 1425 0.00422333926
            0 -2 1426 -0.00188433193
            -1 -3 1427 -0.153381765</internalNodes>
          <leafValues> -0.300842494 0.414571345 0.0518816076 -0.443098933</leafValues></_>
        <_><internalNodes> 1 2 1428 0.000763629563
            0 -2 1429 0.00206081942
            -1 -3 1430 -2.28602439e-05</internalNodes>
          <leafValues> -0.16616565 0.213520736 0.10846217 -0.0969392806</leafValues></_>
        <_><internalNodes> 1 2 1431 -0.0161907598
            0 -2 1432 0.00443016924
            -1 -3 1433 -0.00140404515</internalNodes>
          <leafValues> 0.066518046 0.109338775 0.477856308 -0.118128709</leafValues></_>
        <_><internalNodes> 1 2 1434 0.0202942416
            0 -2 1435 0.00118112937
            -1 -3 1436 -0.0243405271</internalNodes>
          <leafValues> 0.0741499662 0.407349765 -0.152563706 -0.589374542</leafValues></_>
        <_><internalNodes> 1 2 1437 0.0104876496
            0 -2 1438 -0.000520949252
            -1 -3 1439 -0.00146285444</internalNodes>
          <leafValues> -0.148933142 0.599162281 0.0639656782 -0.90016216</leafValues></_>
        <_><internalNodes> 1 2 1440 -0.00452108495
            0 -2 1441 -0.00466945022
            -1 -3 1442 -0.00014206348</internalNodes>
          <leafValues> -0.435357511 -0.201191604 0.47238189 0.030992901</leafValues></_>
        <_><internalNodes> 1 2 1443 -0.00163494051
            0 -2 1444 -0.00294610858
            -1 -3 1445 0.00113252364</internalNodes>
          <leafValues> 0.255067796 -0.186580434 -0.0933771431 0.0851427913</leafValues></_>
        <_><internalNodes> 1 2 1446 -0.00242560171
            0 -2 1447 -0.0114903226
            -1 -3 1448 0.00645152293</internalNodes>
          <leafValues> 0.377287745 0.0422553904 -0.640660763 -0.458343863</leafValues></_>
        <_><internalNodes> 1 2 1449 -0.0671053827
            0 -2 1450 -0.0158486925
            -1 -3 1451 0.00143093336</internalNodes>
          <leafValues> 0.43786633 0.0551616214 -0.469470561 -0.208023325</leafValues></_>
        <_><internalNodes> 1 2 1452 0.00420938898
            0 -2 1453 -0.0066453889
            -1 -3 1454 -0.115988463</internalNodes>
          <leafValues> 0.183283091 0.32567662 -0.0361786224 -0.654445529</leafValues></_>
        <_><internalNodes> 1 2 1455 0.00231472589
            0 -2 1456 0.0037705116
            -1 -3 1457 0.00512263179</internalNodes>
          <leafValues> 0.106186599 0.0402633734 -0.120538056 0.34790954</leafValues></_>
        <_><internalNodes> 1 2 1458 0.0425982103
            0 -2 1459 -0.00841449853
            -1 -3 1460 -0.00492074713</internalNodes>
          <leafValues> 0.445629179 -0.0310825687 0.00550529826 -0.605603278</leafValues></_>
        <_><internalNodes> 1 2 1461 0.00664990395
            0 -2 1462 0.0208697766
            -1 -3 1463 0.00820831209</internalNodes>
          <leafValues> -0.145108685 -0.0199378487 0.097447969 0.352982908</leafValues></_>
        <_><internalNodes> 1 2 1464 2.17128545e-05
            0 -2 1465 -0.00021178741
            -1 -3 1466 -0.00112795085</internalNodes>
          <leafValues> 0.0591363795 -0.104501329 -0.274418145 0.141689137</leafValues></_>
        <_><internalNodes> 1 2 1467 -0.00106811151
            0 -2 1468 -0.00618606992
            -1 -3 1469 -0.000190928578</internalNodes>
          <leafValues> -0.343146205 0.0722416788 0.134045124 -0.341274202</leafValues></_>
        <_><internalNodes> 1 2 1470 -0.00165039022
            0 -2 1471 -0.000659414567
            -1 -3 1472 0.0079917144</internalNodes>
          <leafValues> -0.533073604 -0.0231461339 -0.139921501 0.206526369</leafValues></_>
        <_><internalNodes> 1 2 1473 -0.000315367244
            0 -2 1474 0.0393182337
            -1 -3 1475 -0.00285742432</internalNodes>
          <leafValues> -0.279013574 0.171090096 0.235623881 -0.0347095914</leafValues></_>
        <_><internalNodes> 1 2 1476 -0.0017859228
            0 -2 1477 0.00255812146
            -1 -3 1478 0.00621645525</internalNodes>
          <leafValues> -0.0679566264 0.0069750282 0.454964399 -0.334600031</leafValues></_>
        <_><internalNodes> 1 2 1479 -0.000824530143
            0 -2 1480 0.075937897
            -1 -3 1481 -0.00486848317</internalNodes>
          <leafValues> -0.28033334 -0.243139282 0.136049151 0.088462919</leafValues></_>
        <_><internalNodes> 1 2 1482 -1.65959354e-05
            0 -2 1483 -0.00505368412
            -1 -3 1484 0.00236877985</internalNodes>
          <leafValues> 0.138496518 -0.27422151 -0.126871556 0.0282515027</leafValues></_>
        <_><internalNodes> 1 2 1485 -0.00119212922
            0 -2 1486 0.000843783841
            -1 -3 1487 0.000439528376</internalNodes>
          <leafValues> 0.277633578 -0.107715584 -0.184150338 0.122947492</leafValues></_>
        <_><internalNodes> 1 2 1488 -0.00122138532
            0 -2 1489 -0.00193405524
            -1 -3 1490 2.72365287e-05</internalNodes>
          <leafValues> -0.334582597 -0.165026307 0.28983584 0.0415764786</leafValues></_>
        <_><internalNodes> 1 2 1491 -0.00220433809
            0 -2 1492 0.0116352811
            -1 -3 1493 0.000625170767</internalNodes>
          <leafValues> -0.370558828 -0.0696173236 0.182986364 0.136282802</leafValues></_>
        <_><internalNodes> 1 2 1494 0.197102547
            0 -2 1495 -0.264584899
            -1 -3 1496 0.013218984</internalNodes>
          <leafValues> -0.591493845 -0.639997303 0.0264190938 0.798634708</leafValues></_>
        <_><internalNodes> 1 2 1497 0.00399700552
            0 -2 1498 0.00319171324
            -1 -3 1499 0.00778236985</internalNodes>
          <leafValues> 0.0599023327 -0.419136435 -0.257601917 -0.0424066521</leafValues></_>
        <_><internalNodes> 1 2 1500 -1.14417635e-05
            0 -2 1501 -0.000355142634
            -1 -3 1502 -0.0128501505</internalNodes>
          <leafValues> -0.279156953 0.118075721 0.120294869 -0.229076192</leafValues></_>
        <_><internalNodes> 1 2 1503 -2.9197894e-05
            0 -2 1504 0.00087342551
            -1 -3 1505 1.70432031e-07</internalNodes>
          <leafValues> 0.102563955 -0.329821706 -0.236784473 -0.0296940804</leafValues></_>
        <_><internalNodes> 1 2 1506 -0.00299257971
            0 -2 1507 -0.00292049535
            -1 -3 1508 -0.0260353833</internalNodes>
          <leafValues> -0.0813015178 -0.554584384 0.443552226 -0.0136774816</leafValues></_>
        <_><internalNodes> 1 2 1509 -0.0684031844
            0 -2 1510 0.00633885246
            -1 -3 1511 0.136504069</internalNodes>
          <leafValues> -0.759532332 0.0277600493 0.94043076 -0.492877811</leafValues></_>
        <_><internalNodes> 1 2 1512 0.00289935805
            0 -2 1513 0.00738598406
            -1 -3 1514 0.00202151062</internalNodes>
          <leafValues> -0.057063777 0.286303788 0.449164093 -0.699341297</leafValues></_>
        <_><internalNodes> 1 2 1515 -0.000469560735
            0 -2 1516 -0.0264489576
            -1 -3 1517 -0.00089705456</internalNodes>
          <leafValues> 0.484808862 -0.181766912 -0.200300127 0.103295214</leafValues></_>
        <_><internalNodes> 1 2 1518 0.0101470351
            0 -2 1519 -0.000900954008
            -1 -3 1520 -0.00537245721</internalNodes>
          <leafValues> 0.0601915829 0.388418853 -0.183104128 -0.0101767164</leafValues></_>
        <_><internalNodes> 1 2 1521 -0.00121194427
            0 -2 1522 -0.0144417286
            -1 -3 1523 0.000614761375</internalNodes>
          <leafValues> 0.152749121 -0.0311453156 -0.505064666 0.173756763</leafValues></_>
        <_><internalNodes> 1 2 1524 0.00304106064
            0 -2 1525 0.151509821
            -1 -3 1526 -0.0215151943</internalNodes>
          <leafValues> 0.0281337332 0.0187540352 -0.775076091 -0.537409902</leafValues></_>
        <_><internalNodes> 1 2 1527 -0.00129210483
            0 -2 1528 0.0224801898
            -1 -3 1529 -0.000455753878</internalNodes>
          <leafValues> -0.126221448 0.0673434213 0.285330713 -0.148940623</leafValues></_>
        <_><internalNodes> 1 2 1530 -0.00342366239
            0 -2 1531 -0.00849402696
            -1 -3 1532 0.00124527328</internalNodes>
          <leafValues> -0.175263137 0.057273142 -0.747708678 -0.188754201</leafValues></_>
        <_><internalNodes> 1 2 1533 -0.00468022749
            0 -2 1534 0.00379512645
            -1 -3 1535 -0.00486463308</internalNodes>
          <leafValues> 0.680977166 -0.283628374 -0.850769937 0.0218100958</leafValues></_>
        <_><internalNodes> 1 2 1536 -0.0413851291
            0 -2 1537 0.00388427824
            -1 -3 1538 2.02790834e-05</internalNodes>
          <leafValues> 0.416896313 -0.177683577 -0.0982494354 0.0362280272</leafValues></_>
        <_><internalNodes> 1 2 1539 -0.0527705476
            0 -2 1540 -0.0122214258
            -1 -3 1541 -1.69593841e-06</internalNodes>
          <leafValues> 0.188185573 0.0976512507 -0.564711154 -0.103739843</leafValues></_>
        <_><internalNodes> 1 2 1542 -0.00876479596
            0 -2 1543 0.000724673271
            -1 -3 1544 -0.00124339759</internalNodes>
          <leafValues> 0.297513217 -0.268303454 -0.235817432 0.00513405399</leafValues></_>
        <_><internalNodes> 1 2 1545 -0.00306205638
            0 -2 1546 -0.000909068156
            -1 -3 1547 0.00742958114</internalNodes>
          <leafValues> -0.201358467 -0.113513745 0.199178562 0.139731526</leafValues></_>
        <_><internalNodes> 1 2 1548 0.0104247704
            0 -2 1549 -0.00217908248
            -1 -3 1550 0.0112740807</internalNodes>
          <leafValues> 0.129864678 0.285633206 -0.171751827 -0.0431611054</leafValues></_>
        <_><internalNodes> 1 2 1551 -0.00468666852
            0 -2 1552 0.0033181645
            -1 -3 1553 0.00509668328</internalNodes>
          <leafValues> -0.333826959 0.0942207947 0.0812998265 -0.202968627</leafValues></_>
        <_><internalNodes> 1 2 1554 -0.00183471479
            0 -2 1555 -0.0128595456
            -1 -3 1556 -0.000215440989</internalNodes>
          <leafValues> 0.353563935 0.0247002058 -0.0325409099 -0.184479907</leafValues></_>
        <_><internalNodes> 1 2 1557 0.050629355
            0 -2 1558 -0.00048749242
            -1 -3 1559 -0.000410757959</internalNodes>
          <leafValues> -0.336923271 0.0383889265 -0.00450370088 0.383519888</leafValues></_>
        <_><internalNodes> 1 2 1560 -0.167035639
            0 -2 1561 0.00371999666
            -1 -3 1562 0.000659852289</internalNodes>
          <leafValues> -0.513238013 0.0642946362 0.325558722 -0.20518437</leafValues></_>
        <_><internalNodes> 1 2 1563 -0.0382507369
            0 -2 1564 0.0349969864
            -1 -3 1565 3.87579203e-05</internalNodes>
          <leafValues> 0.5125404 -0.130748048 -0.359792799 0.0568583868</leafValues></_>
        <_><internalNodes> 1 2 1566 0.029337883
            0 -2 1567 -0.00961460918
            -1 -3 1568 0.00249563158</internalNodes>
          <leafValues> -0.156144753 -0.356166154 0.095920302 0.0746334195</leafValues></_>
        <_><internalNodes> 1 2 1569 -0.000968448818
            0 -2 1570 0.0760954022
            -1 -3 1571 0.0103586689</internalNodes>
          <leafValues> -0.314030737 0.112630568 0.101219684 -0.114788219</leafValues></_>
        <_><internalNodes> 1 2 1572 0.00162513857
            0 -2 1573 0.00087707676
            -1 -3 1574 -0.0843776762</internalNodes>
          <leafValues> -0.0625914186 0.312140405 0.118048146 -0.889590919</leafValues></_>
        <_><internalNodes> 1 2 1575 -0.000793911517
            0 -2 1576 0.00168825407
            -1 -3 1577 -0.000192653388</internalNodes>
          <leafValues> 0.215496719 0.0865217522 -0.302271128 -0.127010003</leafValues></_>
        <_><internalNodes> 1 2 1578 -0.00558058545
            0 -2 1579 0.00144051574
            -1 -3 1580 0.00062767975</internalNodes>
          <leafValues> -0.591578901 -0.0662190318 -0.0603445284 0.116616987</leafValues></_>
        <_><internalNodes> 1 2 1581 -0.000871768687
            0 -2 1582 -0.0131805018
            -1 -3 1583 -0.0155171007</internalNodes>
          <leafValues> 0.136662364 -0.212864101 -0.345538378 0.0691612959</leafValues></_>
        <_><internalNodes> 1 2 1584 -0.00120484829
            0 -2 1585 0.0204281062
            -1 -3 1586 0.00344017707</internalNodes>
          <leafValues> 0.245500892 -0.00884295348 -0.510186434 -0.320180982</leafValues></_>
        <_><internalNodes> 1 2 1587 0.022418566
            0 -2 1588 -0.00166406482
            -1 -3 1589 -0.00966963544</internalNodes>
          <leafValues> 0.161171719 0.462702811 -0.0372643284 -0.530817747</leafValues></_>
        <_><internalNodes> 1 2 1590 0.00212819781
            0 -2 1591 0.000732442364
            -1 -3 1592 -0.0246960893</internalNodes>
          <leafValues> -0.0276560877 0.223101437 0.196669146 -0.619369984</leafValues></_>
        <_><internalNodes> 1 2 1593 -0.000401254278
            0 -2 1594 -0.005189199
            -1 -3 1595 0.000540229958</internalNodes>
          <leafValues> 0.086606212 -0.180643797 -0.368953824 0.0897546783</leafValues></_>
        <_><internalNodes> 1 2 1596 -0.00123047922
            0 -2 1597 0.0280489922
            -1 -3 1598 0.00109903887</internalNodes>
          <leafValues> -0.388125509 -0.0287135653 -0.00243256055 0.163542375</leafValues></_>
        <_><internalNodes> 1 2 1599 0.00739864539
            0 -2 1600 0.0199803319
            -1 -3 1601 -0.00805746391</internalNodes>
          <leafValues> 0.0222182851 0.46428895 -0.603742123 -0.786280096</leafValues></_>
        <_><internalNodes> 1 2 1602 -0.317312151
            0 -2 1603 0.0165098719
            -1 -3 1604 0.00175550021</internalNodes>
          <leafValues> -0.818641007 0.0411264785 0.7093032 -0.203371376</leafValues></_>
        <_><internalNodes> 1 2 1605 -0.00435423851
            0 -2 1606 0.0160268694
            -1 -3 1607 0.000619925559</internalNodes>
          <leafValues> 0.0564492233 -0.121666186 0.489269048 0.0811138749</leafValues></_>
        <_><internalNodes> 1 2 1608 -0.00600264315
            0 -2 1609 0.00298726745
            -1 -3 1610 0.0100900754</internalNodes>
          <leafValues> -0.752406836 0.0530834794 0.617509782 -0.172719091</leafValues></_>
        <_><internalNodes> 1 2 1611 0.003677845
            0 -2 1612 -0.00529654324
            -1 -3 1613 -0.00228127022</internalNodes>
          <leafValues> 0.180249989 -0.52061373 -0.0714330003 0.329002231</leafValues></_>
        <_><internalNodes> 1 2 1614 -1.88164413e-05
            0 -2 1615 -0.00145573914
            -1 -3 1616 0.00347913802</internalNodes>
          <leafValues> -0.411711842 0.0830939487 -0.0595579036 -0.260591418</leafValues></_>
        <_><internalNodes> 1 2 1617 0.00175899127
            0 -2 1618 -0.0129661933
            -1 -3 1619 -0.0221496895</internalNodes>
          <leafValues> -0.459655672 0.283385009 0.028201133 -0.674013555</leafValues></_>
        <_><internalNodes> 1 2 1620 0.0297654197
            0 -2 1621 0.00764095038
            -1 -3 1622 0.0039800331</internalNodes>
          <leafValues> 0.0131068574 -0.220915794 -0.2284704 0.45321691</leafValues></_>
        <_><internalNodes> 1 2 1623 -0.00624283217
            0 -2 1624 -0.0673913509
            -1 -3 1625 0.00888842344</internalNodes>
          <leafValues> 0.579635084 0.109994486 -0.325164586 -0.0888007134</leafValues></_>
        <_><internalNodes> 1 2 1626 0.0083501339
            0 -2 1627 3.07545997e-05
            -1 -3 1628 -0.00195208564</internalNodes>
          <leafValues> -0.183951706 0.337800026 0.0462649278 -0.0827368572</leafValues></_>
        <_><internalNodes> 1 2 1629 -0.00382584892
            0 -2 1630 -0.0406590328
            -1 -3 1631 -0.00117335469</internalNodes>
          <leafValues> 0.367511034 -0.675667286 -0.0113953622 -0.0302359853</leafValues></_>
        <_><internalNodes> 1 2 1632 -0.00651535206
            0 -2 1633 0.0160449445
            -1 -3 1634 9.75118019e-06</internalNodes>
          <leafValues> -0.318013966 -0.12372984 0.309544116 0.0871652439</leafValues></_>
        <_><internalNodes> 1 2 1635 -3.49041075e-05
            0 -2 1636 -0.00175357657
            -1 -3 1637 -0.000392602757</internalNodes>
          <leafValues> -0.281700552 0.0557284579 0.117630616 -0.250278324</leafValues></_>
        <_><internalNodes> 1 2 1638 -0.0064085871
            0 -2 1639 -0.00595122576
            -1 -3 1640 -0.000776521862</internalNodes>
          <leafValues> 0.607243836 -0.295256823 0.00111023302 0.00631850865</leafValues></_>
        <_><internalNodes> 1 2 1641 0.00415975228
            0 -2 1642 -0.0096139051
            -1 -3 1643 -0.00623169541</internalNodes>
          <leafValues> 0.119625732 -0.351615399 -0.102981031 0.194897965</leafValues></_>
      </weakClassifiers></_>
  </stages>
  <features>
    <_><rects><_>6 5 12 6 -1.</_><_>6 7 12 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 24 3 -1.</_><_>8 3 8 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 8 16 9 -1.</_><_>4 11 16 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 8 -1.</_><_>11 5 2 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 7 20 9 -1.</_><_>2 10 20 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 24 22 -1.</_><_>8 0 8 22 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 14 9 -1.</_><_>5 3 14 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 6 3 -1.</_><_>11 6 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 17 6 6 -1.</_><_>9 19 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 2 6 -1.</_><_>7 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 1 6 -1.</_><_>15 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 24 4 -1.</_><_>8 1 8 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 12 4 -1.</_><_>6 10 12 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 15 8 9 -1.</_><_>8 18 8 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 12 5 -1.</_><_>10 5 4 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 13 9 -1.</_><_>6 3 13 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 6 12 -1.</_><_>15 10 6 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 2 6 16 -1.</_><_>4 2 3 16 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 2 -1.</_><_>11 13 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 1 8 -1.</_><_>8 10 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 2 4 16 -1.</_><_>20 2 2 16 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 6 7 -1.</_><_>11 7 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 10 12 -1.</_><_>7 7 5 6 2.</_><_>12 13 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 3 8 -1.</_><_>10 6 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 5 14 12 -1.</_><_>5 5 7 6 2.</_><_>12 11 7 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 9 -1.</_><_>15 10 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 24 5 -1.</_><_>8 1 8 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 5 9 -1.</_><_>4 10 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 17 7 6 -1.</_><_>8 19 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 16 9 -1.</_><_>4 3 16 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 8 -1.</_><_>11 5 2 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 1 6 20 -1.</_><_>19 1 3 20 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 7 8 -1.</_><_>11 10 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 6 20 -1.</_><_>5 0 3 20 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 8 10 -1.</_><_>9 7 4 5 2.</_><_>13 12 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 8 10 -1.</_><_>7 7 4 5 2.</_><_>11 12 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 5 6 -1.</_><_>8 7 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 3 5 -1.</_><_>13 9 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 7 4 -1.</_><_>14 15 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 2 8 -1.</_><_>10 16 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 15 8 3 -1.</_><_>8 16 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 3 3 -1.</_><_>10 2 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 2 5 -1.</_><_>10 4 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 6 1 -1.</_><_>12 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 4 6 -1.</_><_>14 4 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 3 18 -1.</_><_>10 11 3 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 6 2 -1.</_><_>9 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 9 14 -1.</_><_>3 3 3 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 9 24 -1.</_><_>3 0 3 24 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 3 3 -1.</_><_>11 2 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 2 10 4 -1.</_><_>18 2 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 2 9 -1.</_><_>7 10 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 1 6 18 -1.</_><_>5 1 3 18 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 6 -1.</_><_>15 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 6 23 -1.</_><_>11 0 2 23 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 2 15 -1.</_><_>11 12 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 5 9 -1.</_><_>6 3 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 19 10 4 -1.</_><_>7 21 10 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 4 2 -1.</_><_>10 10 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 4 6 -1.</_><_>10 4 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 15 7 -1.</_><_>10 7 5 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 12 14 6 -1.</_><_>5 15 14 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 4 3 -1.</_><_>10 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 10 10 -1.</_><_>6 8 5 5 2.</_><_>11 13 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 6 1 -1.</_><_>11 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 5 -1.</_><_>12 8 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 17 24 5 -1.</_><_>8 17 8 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 6 -1.</_><_>11 7 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 3 2 -1.</_><_>11 11 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 10 12 -1.</_><_>8 6 5 6 2.</_><_>13 12 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 2 12 -1.</_><_>6 0 1 6 2.</_><_>7 6 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 2 18 2 -1.</_><_>3 2 9 1 2.</_><_>12 3 9 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 19 -1.</_><_>21 0 3 19 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 3 9 14 -1.</_><_>18 3 3 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 13 4 3 -1.</_><_>17 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 3 2 -1.</_><_>11 2 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 4 -1.</_><_>9 9 3 2 2.</_><_>12 11 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 18 -1.</_><_>20 0 2 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 4 6 -1.</_><_>12 6 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 13 2 3 -1.</_><_>18 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 3 -1.</_><_>10 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 12 4 2 -1.</_><_>9 12 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 3 6 14 -1.</_><_>3 3 2 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 4 9 -1.</_><_>2 0 2 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 2 3 -1.</_><_>4 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 3 -1.</_><_>11 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 6 3 -1.</_><_>9 16 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 16 3 3 -1.</_><_>16 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 2 -1.</_><_>11 0 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 24 15 -1.</_><_>8 5 8 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 9 6 -1.</_><_>8 10 9 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 5 3 3 -1.</_><_>14 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 11 2 3 -1.</_><_>3 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 6 -1.</_><_>13 8 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 6 -1.</_><_>12 6 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 18 3 5 -1.</_><_>12 18 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 2 3 5 -1.</_><_>15 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 0 4 14 -1.</_><_>14 0 2 14 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 24 6 -1.</_><_>0 1 12 3 2.</_><_>12 4 12 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 8 8 -1.</_><_>8 10 4 4 2.</_><_>12 14 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 6 8 -1.</_><_>7 6 3 4 2.</_><_>10 10 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 7 6 -1.</_><_>14 10 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 2 6 -1.</_><_>11 5 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 20 18 1 -1.</_><_>9 20 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 5 9 -1.</_><_>13 3 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 10 16 14 -1.</_><_>4 17 16 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 3 8 3 -1.</_><_>5 3 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 4 3 -1.</_><_>10 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 6 13 -1.</_><_>19 0 3 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 6 2 -1.</_><_>13 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 2 12 -1.</_><_>14 10 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 6 6 -1.</_><_>14 7 2 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 2 6 -1.</_><_>8 18 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 1 16 23 -1.</_><_>12 1 8 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 5 8 15 -1.</_><_>4 10 8 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 12 12 -1.</_><_>6 6 6 6 2.</_><_>12 12 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 18 24 -1.</_><_>12 0 9 24 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 5 9 -1.</_><_>8 7 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 19 2 -1.</_><_>2 1 19 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 3 -1.</_><_>11 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 1 18 2 -1.</_><_>9 1 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 12 8 -1.</_><_>10 5 4 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 6 8 -1.</_><_>13 7 2 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 6 2 -1.</_><_>9 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 3 7 -1.</_><_>14 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 15 8 -1.</_><_>5 5 15 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 2 3 5 -1.</_><_>14 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 16 2 4 -1.</_><_>13 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 16 1 2 -1.</_><_>13 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 8 -1.</_><_>11 15 1 4 2.</_><_>12 19 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 3 2 -1.</_><_>7 9 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 2 6 -1.</_><_>6 11 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 4 12 -1.</_><_>11 12 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 8 9 -1.</_><_>4 15 8 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 4 -1.</_><_>11 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 1 3 6 -1.</_><_>8 1 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 8 -1.</_><_>7 5 1 4 2.</_><_>8 9 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 21 14 -1.</_><_>10 10 7 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 4 -1.</_><_>13 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 1 3 6 -1.</_><_>9 1 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 15 24 -1.</_><_>4 8 15 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 3 7 -1.</_><_>9 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 3 9 14 -1.</_><_>18 3 3 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 6 18 -1.</_><_>19 0 2 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 6 5 -1.</_><_>15 9 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 14 3 2 -1.</_><_>15 15 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 6 3 -1.</_><_>14 7 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 24 16 -1.</_><_>8 5 8 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 8 15 3 -1.</_><_>8 8 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 9 16 -1.</_><_>3 1 3 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 4 8 -1.</_><_>6 2 2 4 2.</_><_>8 6 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 2 9 17 -1.</_><_>4 2 3 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 3 7 -1.</_><_>10 7 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 2 10 -1.</_><_>5 1 1 5 2.</_><_>6 6 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 12 2 -1.</_><_>11 9 6 1 2.</_><_>17 10 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 4 -1.</_><_>12 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 2 4 17 -1.</_><_>6 2 2 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 13 3 3 -1.</_><_>3 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 8 4 8 -1.</_><_>6 8 2 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 3 3 -1.</_><_>11 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 3 5 -1.</_><_>10 0 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 16 8 -1.</_><_>5 5 16 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 13 6 2 -1.</_><_>3 14 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 18 4 -1.</_><_>4 15 9 2 2.</_><_>13 17 9 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 15 1 6 -1.</_><_>15 17 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 2 18 15 -1.</_><_>1 7 18 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 6 6 -1.</_><_>11 4 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 2 3 -1.</_><_>15 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 4 -1.</_><_>12 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 1 3 1 -1.</_><_>13 1 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 14 10 -1.</_><_>6 5 14 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 10 -1.</_><_>11 13 1 5 2.</_><_>12 18 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 5 22 12 -1.</_><_>2 5 11 6 2.</_><_>13 11 11 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 9 10 -1.</_><_>10 10 9 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 7 2 -1.</_><_>5 8 7 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 3 3 -1.</_><_>10 10 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 1 21 9 -1.</_><_>9 1 7 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 1 3 -1.</_><_>11 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 5 3 -1.</_><_>10 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 1 9 -1.</_><_>12 12 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 14 4 3 -1.</_><_>17 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 14 2 3 -1.</_><_>18 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 4 4 -1.</_><_>17 12 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 4 3 -1.</_><_>0 3 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 6 16 -1.</_><_>2 3 2 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 3 -1.</_><_>7 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 3 -1.</_><_>7 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 3 4 6 -1.</_><_>1 5 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 8 4 6 -1.</_><_>1 10 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 1 3 1 -1.</_><_>13 1 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 3 3 -1.</_><_>11 10 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 1 2 -1.</_><_>14 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 5 -1.</_><_>11 8 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 8 3 -1.</_><_>11 5 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 6 3 -1.</_><_>13 7 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 8 8 -1.</_><_>8 10 4 4 2.</_><_>12 14 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 16 17 -1.</_><_>13 0 8 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 8 10 -1.</_><_>8 8 4 5 2.</_><_>12 13 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 19 3 3 -1.</_><_>11 20 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 18 2 3 -1.</_><_>11 19 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 19 16 2 -1.</_><_>4 19 8 1 2.</_><_>12 20 8 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 2 2 -1.</_><_>12 11 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 4 3 -1.</_><_>10 12 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 12 -1.</_><_>11 17 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 24 4 -1.</_><_>8 2 8 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 6 3 -1.</_><_>11 6 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 6 -1.</_><_>15 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 16 4 4 -1.</_><_>6 16 2 2 2.</_><_>8 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 12 14 2 -1.</_><_>0 13 14 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 18 2 4 -1.</_><_>7 20 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 4 4 -1.</_><_>14 16 2 2 2.</_><_>16 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 9 2 -1.</_><_>16 11 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 14 -1.</_><_>9 12 6 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 6 -1.</_><_>7 7 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 3 4 6 -1.</_><_>15 3 2 3 2.</_><_>17 6 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 3 4 -1.</_><_>10 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 4 2 8 -1.</_><_>15 4 1 4 2.</_><_>16 8 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 3 4 -1.</_><_>12 2 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 14 23 -1.</_><_>13 1 7 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 4 4 -1.</_><_>6 15 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 6 4 -1.</_><_>10 6 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 6 2 -1.</_><_>7 14 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 3 3 -1.</_><_>12 3 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 14 10 -1.</_><_>4 0 7 5 2.</_><_>11 5 7 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 3 14 6 -1.</_><_>4 6 14 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 6 16 -1.</_><_>2 2 2 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 6 3 -1.</_><_>15 11 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 9 18 -1.</_><_>3 0 3 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 3 4 -1.</_><_>10 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 6 6 -1.</_><_>10 9 3 3 2.</_><_>13 12 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 16 24 -1.</_><_>13 0 8 24 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 1 6 18 -1.</_><_>21 1 3 18 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 8 14 -1.</_><_>14 7 4 7 2.</_><_>18 14 4 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 0 4 11 -1.</_><_>22 0 2 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 4 3 -1.</_><_>10 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 3 -1.</_><_>11 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 3 -1.</_><_>11 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 3 2 -1.</_><_>10 11 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 4 3 -1.</_><_>10 12 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 1 4 -1.</_><_>9 14 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 3 4 -1.</_><_>15 14 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 7 3 -1.</_><_>14 13 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 14 2 -1.</_><_>6 1 14 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 7 8 -1.</_><_>6 10 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 7 12 -1.</_><_>6 12 7 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 19 9 -1.</_><_>5 3 19 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 0 3 7 -1.</_><_>13 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 1 14 18 -1.</_><_>4 10 14 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 3 11 -1.</_><_>13 4 1 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 12 3 3 -1.</_><_>3 13 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 6 2 6 -1.</_><_>2 8 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 9 9 3 -1.</_><_>6 9 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 8 15 5 -1.</_><_>9 8 5 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 3 4 -1.</_><_>13 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 6 24 18 -1.</_><_>8 6 8 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 20 1 4 -1.</_><_>12 22 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 2 10 -1.</_><_>12 14 1 5 2.</_><_>13 19 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 12 2 3 -1.</_><_>18 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 24 8 -1.</_><_>0 0 12 4 2.</_><_>12 4 12 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 15 6 -1.</_><_>14 0 5 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 24 10 -1.</_><_>0 5 12 5 2.</_><_>12 10 12 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 14 2 3 -1.</_><_>4 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 4 3 -1.</_><_>10 16 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 9 18 -1.</_><_>4 0 3 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 2 2 12 -1.</_><_>15 2 1 6 2.</_><_>16 8 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 2 9 -1.</_><_>12 3 1 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 4 2 5 -1.</_><_>14 4 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 12 6 1 -1.</_><_>9 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 2 3 -1.</_><_>8 9 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 2 6 -1.</_><_>12 5 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 10 12 -1.</_><_>7 6 5 6 2.</_><_>12 12 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 2 1 -1.</_><_>15 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 8 6 -1.</_><_>11 6 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 6 6 -1.</_><_>15 10 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 13 1 6 -1.</_><_>12 16 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 7 6 -1.</_><_>11 6 7 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 3 3 -1.</_><_>4 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 3 3 -1.</_><_>6 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 10 6 8 -1.</_><_>5 10 3 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 4 3 -1.</_><_>6 6 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 4 -1.</_><_>12 6 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 6 3 -1.</_><_>9 9 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 0 3 7 -1.</_><_>13 0 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 3 2 1 -1.</_><_>6 3 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 2 6 10 -1.</_><_>4 7 6 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 2 4 -1.</_><_>10 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 3 -1.</_><_>11 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 8 2 -1.</_><_>9 9 8 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 9 12 1 -1.</_><_>12 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 2 8 -1.</_><_>7 4 1 4 2.</_><_>8 8 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 9 6 4 -1.</_><_>18 9 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 15 4 2 -1.</_><_>17 16 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 1 3 -1.</_><_>11 15 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 18 9 -1.</_><_>11 14 6 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 6 3 -1.</_><_>9 15 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 3 3 -1.</_><_>11 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 13 5 3 -1.</_><_>17 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 19 3 4 -1.</_><_>11 19 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 17 3 4 -1.</_><_>11 17 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 18 4 4 -1.</_><_>9 20 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 2 5 6 -1.</_><_>19 4 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 16 2 -1.</_><_>4 1 16 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 12 6 -1.</_><_>9 3 12 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 4 -1.</_><_>11 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 11 6 6 -1.</_><_>18 11 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 3 1 -1.</_><_>9 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 2 17 -1.</_><_>9 0 1 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 4 5 6 -1.</_><_>19 6 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 19 10 2 -1.</_><_>11 19 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 16 10 3 -1.</_><_>7 17 10 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 4 3 -1.</_><_>10 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 13 8 6 -1.</_><_>8 15 8 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 3 3 -1.</_><_>4 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 10 -1.</_><_>11 18 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 9 18 -1.</_><_>3 0 3 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 1 2 2 -1.</_><_>12 1 1 1 2.</_><_>13 2 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 6 16 -1.</_><_>16 7 3 8 2.</_><_>19 15 3 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 5 6 9 -1.</_><_>19 5 2 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 3 3 -1.</_><_>6 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 3 3 -1.</_><_>14 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 3 -1.</_><_>11 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 4 2 -1.</_><_>14 8 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 12 1 -1.</_><_>11 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 15 18 4 -1.</_><_>2 15 9 2 2.</_><_>11 17 9 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 3 -1.</_><_>11 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 12 2 12 -1.</_><_>16 12 1 6 2.</_><_>17 18 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 3 2 -1.</_><_>10 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 17 3 3 -1.</_><_>17 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 0 3 1 -1.</_><_>12 0 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 3 2 13 -1.</_><_>19 3 1 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 13 4 3 -1.</_><_>3 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 4 4 -1.</_><_>4 15 2 2 2.</_><_>6 17 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 4 2 7 -1.</_><_>12 4 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 3 3 -1.</_><_>12 10 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 6 -1.</_><_>12 7 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 12 -1.</_><_>11 11 1 6 2.</_><_>12 17 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 2 8 -1.</_><_>9 15 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 9 4 3 -1.</_><_>19 10 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 15 6 3 -1.</_><_>5 15 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 3 1 -1.</_><_>11 2 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 11 6 -1.</_><_>6 5 11 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 4 3 -1.</_><_>0 1 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 6 6 -1.</_><_>4 16 3 3 2.</_><_>7 19 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 3 9 -1.</_><_>5 17 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 10 10 12 -1.</_><_>2 10 5 6 2.</_><_>7 16 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 9 1 -1.</_><_>10 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 8 2 -1.</_><_>9 7 4 1 2.</_><_>13 8 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 4 6 -1.</_><_>7 8 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 12 3 -1.</_><_>10 13 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 3 -1.</_><_>15 8 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 2 15 10 -1.</_><_>8 2 5 10 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 6 7 6 -1.</_><_>17 9 7 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>23 0 1 2 -1.</_><_>23 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 8 8 -1.</_><_>0 2 4 4 2.</_><_>4 6 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 2 6 -1.</_><_>14 15 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 13 1 2 -1.</_><_>13 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 6 2 -1.</_><_>11 11 3 1 2.</_><_>14 12 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 10 6 5 -1.</_><_>19 10 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 2 6 11 -1.</_><_>20 2 2 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 2 12 -1.</_><_>12 10 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 17 4 3 -1.</_><_>15 18 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 14 4 -1.</_><_>0 3 7 2 2.</_><_>7 5 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 0 3 4 -1.</_><_>12 0 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 3 6 -1.</_><_>1 5 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 3 3 -1.</_><_>8 5 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 4 13 -1.</_><_>3 1 2 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 3 5 -1.</_><_>10 15 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 10 16 1 -1.</_><_>13 10 8 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 3 -1.</_><_>11 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 6 8 -1.</_><_>11 6 3 4 2.</_><_>14 10 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 3 2 -1.</_><_>14 11 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 3 6 -1.</_><_>6 10 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 10 5 -1.</_><_>6 1 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 3 6 -1.</_><_>14 18 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 18 9 -1.</_><_>1 3 18 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 20 15 1 -1.</_><_>10 20 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 2 7 -1.</_><_>13 6 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 1 9 18 -1.</_><_>16 1 3 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 14 4 2 -1.</_><_>8 14 2 1 2.</_><_>10 15 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 4 2 -1.</_><_>7 13 2 1 2.</_><_>9 14 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 6 1 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 5 6 -1.</_><_>11 7 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 5 12 12 -1.</_><_>5 5 6 6 2.</_><_>11 11 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 9 8 12 -1.</_><_>4 9 4 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 1 12 -1.</_><_>10 13 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 10 15 -1.</_><_>9 10 10 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 1 12 -1.</_><_>10 13 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 2 6 -1.</_><_>11 14 1 3 2.</_><_>12 17 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 18 24 -1.</_><_>12 0 9 24 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 2 8 -1.</_><_>11 5 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 2 1 -1.</_><_>18 2 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 2 2 -1.</_><_>17 3 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 4 6 13 -1.</_><_>20 4 2 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 2 18 2 -1.</_><_>4 2 9 1 2.</_><_>13 3 9 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 2 10 -1.</_><_>6 1 1 5 2.</_><_>7 6 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 13 6 -1.</_><_>5 3 13 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 10 12 -1.</_><_>7 7 5 6 2.</_><_>12 13 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 9 14 5 -1.</_><_>13 9 7 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 1 6 -1.</_><_>8 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 6 1 -1.</_><_>13 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 13 6 -1.</_><_>6 5 13 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 8 12 -1.</_><_>8 0 4 6 2.</_><_>12 6 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 14 1 3 -1.</_><_>13 15 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 1 3 -1.</_><_>12 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 1 9 -1.</_><_>13 14 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 15 3 3 -1.</_><_>17 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 10 14 -1.</_><_>12 10 5 7 2.</_><_>17 17 5 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 3 3 -1.</_><_>9 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 10 3 3 -1.</_><_>18 11 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 3 12 -1.</_><_>11 7 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 10 2 -1.</_><_>12 10 5 1 2.</_><_>17 11 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 8 3 2 -1.</_><_>15 9 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 6 6 -1.</_><_>13 9 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 5 -1.</_><_>11 8 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 13 2 3 -1.</_><_>5 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 3 4 -1.</_><_>12 16 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 5 12 -1.</_><_>6 9 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 16 3 -1.</_><_>4 1 16 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 2 4 -1.</_><_>12 7 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 1 4 2 -1.</_><_>4 2 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 3 2 10 -1.</_><_>15 3 1 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 4 4 -1.</_><_>13 6 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 4 6 -1.</_><_>14 4 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 3 4 -1.</_><_>9 3 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 2 -1.</_><_>7 6 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 4 3 2 -1.</_><_>9 4 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 1 3 -1.</_><_>12 13 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 11 1 4 -1.</_><_>14 13 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 3 -1.</_><_>7 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 14 2 2 -1.</_><_>4 15 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 14 4 -1.</_><_>4 12 7 2 2.</_><_>11 14 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 6 12 -1.</_><_>3 1 3 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 5 6 -1.</_><_>0 3 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 4 3 3 -1.</_><_>14 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 11 6 -1.</_><_>7 4 11 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 3 3 -1.</_><_>10 9 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 1 2 7 -1.</_><_>10 1 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 3 5 -1.</_><_>12 6 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 2 1 -1.</_><_>8 11 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 14 12 -1.</_><_>0 2 7 6 2.</_><_>7 8 7 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 12 6 10 -1.</_><_>3 12 3 5 2.</_><_>6 17 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 4 3 -1.</_><_>4 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 15 6 2 -1.</_><_>7 15 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 21 6 3 -1.</_><_>9 22 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 2 8 -1.</_><_>13 15 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 3 3 -1.</_><_>13 11 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 2 2 8 -1.</_><_>13 2 1 4 2.</_><_>14 6 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 2 14 -1.</_><_>16 0 1 7 2.</_><_>17 7 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 10 2 -1.</_><_>13 18 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 1 6 16 -1.</_><_>18 1 2 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 9 19 -1.</_><_>18 0 3 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 20 9 1 -1.</_><_>15 20 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 12 1 -1.</_><_>11 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 3 5 -1.</_><_>11 14 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 15 18 4 -1.</_><_>3 15 9 2 2.</_><_>12 17 9 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 10 3 -1.</_><_>12 11 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 2 3 -1.</_><_>11 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 17 1 2 -1.</_><_>10 18 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 17 4 3 -1.</_><_>10 18 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 4 3 -1.</_><_>10 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 2 8 -1.</_><_>11 16 1 4 2.</_><_>12 20 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 10 8 8 -1.</_><_>17 10 4 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 4 4 3 -1.</_><_>6 5 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 4 -1.</_><_>11 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 4 2 2 -1.</_><_>4 5 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 3 3 -1.</_><_>6 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 8 3 -1.</_><_>5 7 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 2 3 -1.</_><_>10 8 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 6 6 -1.</_><_>0 5 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 1 6 -1.</_><_>12 18 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 7 8 7 -1.</_><_>6 7 4 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 2 4 -1.</_><_>16 10 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 13 6 2 -1.</_><_>15 13 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 2 1 -1.</_><_>16 10 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 1 3 -1.</_><_>12 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 15 3 -1.</_><_>5 18 15 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 2 3 -1.</_><_>12 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 2 3 -1.</_><_>10 10 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 10 16 6 -1.</_><_>4 13 16 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 1 3 -1.</_><_>11 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 2 2 -1.</_><_>13 7 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 8 12 1 -1.</_><_>7 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 4 4 -1.</_><_>12 5 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 24 19 -1.</_><_>8 2 8 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 4 19 -1.</_><_>2 0 2 19 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 11 12 3 -1.</_><_>10 11 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 6 17 -1.</_><_>3 1 2 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 3 3 -1.</_><_>5 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 9 3 6 -1.</_><_>2 11 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 5 3 -1.</_><_>10 15 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 1 2 -1.</_><_>12 10 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 14 -1.</_><_>9 12 6 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 11 12 -1.</_><_>6 5 11 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 6 7 -1.</_><_>12 0 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 2 3 -1.</_><_>15 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 6 2 -1.</_><_>11 6 3 1 2.</_><_>14 7 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 3 9 -1.</_><_>13 15 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 3 3 -1.</_><_>15 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 7 3 -1.</_><_>10 8 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 5 9 -1.</_><_>17 5 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 6 6 -1.</_><_>15 14 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 14 20 -1.</_><_>7 4 7 10 2.</_><_>14 14 7 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 16 4 3 -1.</_><_>16 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 11 4 7 -1.</_><_>19 11 2 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 16 3 3 -1.</_><_>17 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 2 3 -1.</_><_>8 11 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 3 5 -1.</_><_>10 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 2 6 9 -1.</_><_>14 5 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 4 -1.</_><_>9 9 3 2 2.</_><_>12 11 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 5 14 14 -1.</_><_>5 5 7 7 2.</_><_>12 12 7 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 15 2 -1.</_><_>12 6 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 2 4 -1.</_><_>14 12 1 2 2.</_><_>15 14 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 5 3 3 -1.</_><_>15 5 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 6 7 -1.</_><_>10 7 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 4 12 17 -1.</_><_>7 4 4 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 9 15 3 -1.</_><_>8 9 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 9 6 7 -1.</_><_>15 9 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 3 5 -1.</_><_>9 8 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 2 6 -1.</_><_>11 6 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 2 -1.</_><_>13 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 10 6 -1.</_><_>8 5 10 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 2 3 5 -1.</_><_>15 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 9 18 -1.</_><_>0 11 9 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 9 4 3 -1.</_><_>0 10 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 6 1 -1.</_><_>10 7 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 2 1 -1.</_><_>10 11 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 5 4 6 -1.</_><_>20 7 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 18 3 4 -1.</_><_>10 18 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 2 6 -1.</_><_>8 0 1 3 2.</_><_>9 3 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 8 2 2 -1.</_><_>15 9 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 4 3 -1.</_><_>10 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 4 2 -1.</_><_>10 12 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 5 3 -1.</_><_>10 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 7 6 4 -1.</_><_>1 9 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 13 2 2 -1.</_><_>19 14 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 8 2 -1.</_><_>19 10 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 7 2 6 -1.</_><_>17 7 1 3 2.</_><_>18 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 6 3 4 -1.</_><_>20 8 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 3 8 18 -1.</_><_>15 9 8 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 18 16 2 -1.</_><_>4 18 8 1 2.</_><_>12 19 8 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 18 6 2 -1.</_><_>6 18 3 1 2.</_><_>9 19 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 5 6 -1.</_><_>15 9 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 13 2 6 -1.</_><_>12 16 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 8 2 3 -1.</_><_>6 8 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 7 6 -1.</_><_>4 2 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 3 1 -1.</_><_>10 0 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 13 2 2 -1.</_><_>8 13 1 1 2.</_><_>9 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 10 2 -1.</_><_>6 1 10 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 16 18 6 -1.</_><_>1 18 18 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 18 19 6 -1.</_><_>1 21 19 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 14 24 -1.</_><_>0 0 7 12 2.</_><_>7 12 7 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 3 4 -1.</_><_>7 15 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 6 -1.</_><_>9 9 3 3 2.</_><_>12 12 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 3 2 12 -1.</_><_>6 7 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 5 3 -1.</_><_>10 16 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 8 10 -1.</_><_>7 7 4 5 2.</_><_>11 12 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 15 6 6 -1.</_><_>7 18 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 1 6 -1.</_><_>15 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 10 2 -1.</_><_>12 12 10 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 3 8 -1.</_><_>10 4 1 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 3 4 2 -1.</_><_>6 4 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 12 4 -1.</_><_>1 1 6 2 2.</_><_>7 3 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 2 2 -1.</_><_>11 11 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 5 -1.</_><_>12 6 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 3 6 8 -1.</_><_>4 7 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 2 3 -1.</_><_>7 5 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 20 2 -1.</_><_>1 1 10 1 2.</_><_>11 2 10 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 16 4 -1.</_><_>2 2 16 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 16 1 3 -1.</_><_>9 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 2 3 -1.</_><_>3 11 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 8 2 -1.</_><_>4 5 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 1 3 -1.</_><_>3 11 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 18 3 6 -1.</_><_>12 18 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 1 3 -1.</_><_>11 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 6 -1.</_><_>13 8 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 4 6 -1.</_><_>15 16 2 3 2.</_><_>17 19 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 15 4 4 -1.</_><_>16 15 2 2 2.</_><_>18 17 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 9 4 2 -1.</_><_>19 9 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 2 1 -1.</_><_>16 16 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 8 4 3 -1.</_><_>5 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 4 6 -1.</_><_>11 13 2 3 2.</_><_>13 16 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 18 8 2 -1.</_><_>14 19 8 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 16 6 4 -1.</_><_>21 16 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>22 1 1 3 -1.</_><_>22 2 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>21 2 3 17 -1.</_><_>22 2 1 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 2 12 -1.</_><_>17 2 1 6 2.</_><_>18 8 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 3 5 -1.</_><_>12 9 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 1 6 -1.</_><_>12 17 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 2 3 -1.</_><_>13 8 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 1 5 22 -1.</_><_>11 12 5 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 6 8 -1.</_><_>7 6 3 4 2.</_><_>10 10 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 24 1 -1.</_><_>8 4 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 13 4 8 -1.</_><_>5 13 2 4 2.</_><_>7 17 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 4 4 -1.</_><_>14 16 2 2 2.</_><_>16 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 18 2 4 -1.</_><_>15 20 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 3 8 6 -1.</_><_>14 3 4 3 2.</_><_>18 6 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 18 -1.</_><_>11 5 2 18 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 6 7 -1.</_><_>10 7 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 4 6 -1.</_><_>14 10 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 15 2 -1.</_><_>5 1 15 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 12 11 2 -1.</_><_>3 13 11 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 2 5 2 -1.</_><_>4 3 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 20 12 4 -1.</_><_>2 20 6 2 2.</_><_>8 22 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 4 4 -1.</_><_>8 18 2 2 2.</_><_>10 20 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 12 2 -1.</_><_>10 13 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 13 4 2 -1.</_><_>15 14 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 5 4 4 -1.</_><_>14 5 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 12 14 12 -1.</_><_>14 12 7 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 6 4 -1.</_><_>11 2 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 2 8 -1.</_><_>5 2 1 4 2.</_><_>6 6 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 6 7 -1.</_><_>11 0 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 2 4 -1.</_><_>12 11 1 2 2.</_><_>13 13 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 10 10 -1.</_><_>8 6 5 5 2.</_><_>13 11 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 9 10 -1.</_><_>7 10 9 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 3 14 -1.</_><_>7 0 1 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 18 12 4 -1.</_><_>13 18 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 3 3 11 -1.</_><_>6 3 1 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 14 2 2 -1.</_><_>13 14 1 1 2.</_><_>14 15 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 1 6 -1.</_><_>14 15 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 2 3 -1.</_><_>15 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 11 3 3 -1.</_><_>3 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 4 3 -1.</_><_>10 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 9 9 5 -1.</_><_>6 9 3 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 3 5 -1.</_><_>10 9 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 4 9 -1.</_><_>9 0 2 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 4 -1.</_><_>12 6 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 6 21 -1.</_><_>7 9 6 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 9 18 6 -1.</_><_>4 12 18 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 8 6 6 -1.</_><_>18 10 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 2 3 5 -1.</_><_>16 2 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 4 8 -1.</_><_>2 1 2 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 7 18 5 -1.</_><_>9 7 6 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 6 3 -1.</_><_>4 13 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 5 12 -1.</_><_>11 13 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 6 7 9 -1.</_><_>3 9 7 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 4 3 -1.</_><_>14 5 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 1 3 -1.</_><_>15 6 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 4 5 3 -1.</_><_>18 5 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 13 5 3 -1.</_><_>15 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 11 6 2 -1.</_><_>14 12 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 15 2 2 -1.</_><_>8 15 1 1 2.</_><_>9 16 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 3 2 -1.</_><_>11 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 1 6 8 -1.</_><_>7 5 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 5 3 -1.</_><_>10 6 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 3 1 -1.</_><_>9 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 2 1 -1.</_><_>8 11 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 3 1 -1.</_><_>12 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 13 2 3 -1.</_><_>17 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 5 1 10 -1.</_><_>16 10 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 12 3 -1.</_><_>10 14 12 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 3 3 -1.</_><_>15 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 9 3 -1.</_><_>8 7 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 6 3 3 -1.</_><_>19 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 3 2 -1.</_><_>9 2 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 0 12 8 -1.</_><_>12 0 6 4 2.</_><_>18 4 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 1 6 -1.</_><_>12 17 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 18 16 4 -1.</_><_>10 18 8 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 4 10 -1.</_><_>10 7 2 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 19 18 3 -1.</_><_>11 19 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 1 2 14 -1.</_><_>3 1 1 14 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 8 1 -1.</_><_>4 0 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 8 10 -1.</_><_>1 1 4 5 2.</_><_>5 6 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 3 6 -1.</_><_>8 2 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 6 3 -1.</_><_>15 7 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 12 5 3 -1.</_><_>5 13 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 2 -1.</_><_>12 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 15 6 6 -1.</_><_>3 15 3 3 2.</_><_>6 18 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 0 3 22 -1.</_><_>12 0 1 22 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 3 4 -1.</_><_>12 2 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 3 13 4 -1.</_><_>5 5 13 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 4 2 -1.</_><_>10 11 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 6 8 -1.</_><_>4 15 3 4 2.</_><_>7 19 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 20 10 2 -1.</_><_>4 20 5 1 2.</_><_>9 21 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 2 9 -1.</_><_>5 17 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 3 3 -1.</_><_>5 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 2 3 -1.</_><_>7 8 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 6 6 12 -1.</_><_>0 6 3 6 2.</_><_>3 12 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 13 1 3 -1.</_><_>13 14 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 14 1 3 -1.</_><_>14 15 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 2 9 -1.</_><_>12 12 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 19 9 3 -1.</_><_>13 20 9 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 8 9 -1.</_><_>13 15 8 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 14 4 -1.</_><_>15 18 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 3 2 -1.</_><_>10 3 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 4 12 20 -1.</_><_>9 4 6 20 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 2 3 -1.</_><_>7 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 5 6 -1.</_><_>0 7 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 12 2 -1.</_><_>18 4 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 7 4 3 -1.</_><_>1 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 2 10 -1.</_><_>16 0 1 5 2.</_><_>17 5 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 14 4 8 -1.</_><_>15 14 2 4 2.</_><_>17 18 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 3 2 -1.</_><_>8 5 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 3 3 -1.</_><_>11 10 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 4 -1.</_><_>11 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 3 5 -1.</_><_>11 16 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 3 6 -1.</_><_>8 15 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 10 12 -1.</_><_>8 8 5 6 2.</_><_>13 14 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 1 10 -1.</_><_>7 13 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 15 6 -1.</_><_>11 8 5 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 4 12 -1.</_><_>10 5 2 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 1 2 10 -1.</_><_>15 1 1 5 2.</_><_>16 6 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 18 6 3 -1.</_><_>15 19 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 3 3 -1.</_><_>6 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 18 4 3 -1.</_><_>14 19 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 6 5 3 -1.</_><_>0 7 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 3 21 -1.</_><_>17 0 1 21 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 9 1 -1.</_><_>4 0 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 3 2 -1.</_><_>11 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 9 2 3 -1.</_><_>14 9 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 14 6 8 -1.</_><_>15 14 3 4 2.</_><_>18 18 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 6 12 -1.</_><_>15 12 3 6 2.</_><_>18 18 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 18 17 -1.</_><_>13 7 9 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 6 2 -1.</_><_>9 10 3 1 2.</_><_>12 11 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 4 2 -1.</_><_>8 6 2 1 2.</_><_>10 7 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 3 1 -1.</_><_>10 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 15 19 -1.</_><_>5 0 5 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 2 5 -1.</_><_>19 0 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 0 1 4 -1.</_><_>19 2 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 6 8 -1.</_><_>15 0 3 4 2.</_><_>18 4 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 1 8 -1.</_><_>7 10 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 3 2 -1.</_><_>7 8 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 10 3 -1.</_><_>13 7 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 3 4 -1.</_><_>14 0 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 5 9 -1.</_><_>6 9 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 10 9 -1.</_><_>10 15 10 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 2 3 -1.</_><_>9 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 11 3 3 -1.</_><_>18 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 1 3 -1.</_><_>10 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 1 3 -1.</_><_>11 7 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 1 9 -1.</_><_>10 13 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 10 24 -1.</_><_>14 0 5 12 2.</_><_>19 12 5 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 3 6 -1.</_><_>13 15 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 4 15 2 -1.</_><_>8 4 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 2 6 -1.</_><_>11 16 1 3 2.</_><_>12 19 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 8 16 -1.</_><_>14 7 4 8 2.</_><_>18 15 4 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 10 17 3 -1.</_><_>6 11 17 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 3 3 -1.</_><_>11 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 2 9 -1.</_><_>10 10 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 2 2 -1.</_><_>14 13 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 12 6 6 -1.</_><_>5 12 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 6 2 -1.</_><_>2 4 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 18 4 2 -1.</_><_>5 19 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 6 4 -1.</_><_>5 17 3 2 2.</_><_>8 19 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 12 6 6 -1.</_><_>6 15 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 18 4 4 -1.</_><_>14 18 2 2 2.</_><_>16 20 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 1 18 23 -1.</_><_>12 1 9 23 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 0 2 9 -1.</_><_>12 3 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 12 1 -1.</_><_>11 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 8 2 3 -1.</_><_>15 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 4 2 5 -1.</_><_>11 4 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 12 3 -1.</_><_>11 11 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 3 3 -1.</_><_>4 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 11 5 12 -1.</_><_>1 17 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 15 5 3 -1.</_><_>3 16 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 10 3 11 -1.</_><_>16 10 1 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 2 2 11 -1.</_><_>15 2 1 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 20 14 3 -1.</_><_>13 20 7 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 3 2 -1.</_><_>13 11 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 4 -1.</_><_>12 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 10 3 -1.</_><_>15 5 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 19 3 4 -1.</_><_>12 19 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 6 -1.</_><_>18 2 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 18 2 6 -1.</_><_>13 21 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 16 2 -1.</_><_>4 1 16 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 9 1 6 -1.</_><_>16 12 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 1 18 1 -1.</_><_>8 1 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 2 2 -1.</_><_>14 13 1 1 2.</_><_>15 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 2 2 -1.</_><_>14 13 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 10 3 2 -1.</_><_>21 10 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 3 2 -1.</_><_>6 2 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 2 16 -1.</_><_>10 8 1 8 2.</_><_>11 16 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 4 12 -1.</_><_>9 3 2 6 2.</_><_>11 9 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 4 3 -1.</_><_>6 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 4 6 -1.</_><_>6 9 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 1 3 -1.</_><_>11 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 4 3 -1.</_><_>11 10 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 11 2 4 -1.</_><_>15 13 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 2 -1.</_><_>11 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 7 5 3 -1.</_><_>18 8 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 15 1 -1.</_><_>8 10 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 6 8 4 -1.</_><_>16 6 4 2 2.</_><_>20 8 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 2 2 -1.</_><_>15 16 1 1 2.</_><_>16 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 1 3 -1.</_><_>15 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 16 2 4 -1.</_><_>16 16 1 2 2.</_><_>17 18 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 3 15 -1.</_><_>13 11 3 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 6 5 -1.</_><_>12 6 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 9 18 -1.</_><_>11 11 9 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 3 3 -1.</_><_>12 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 1 3 -1.</_><_>12 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 18 5 3 -1.</_><_>17 19 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 3 1 -1.</_><_>13 2 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 8 10 -1.</_><_>0 0 4 5 2.</_><_>4 5 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 12 5 6 -1.</_><_>5 14 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 4 3 -1.</_><_>12 15 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 3 5 -1.</_><_>10 15 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 17 4 2 -1.</_><_>7 17 2 1 2.</_><_>9 18 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 15 3 3 -1.</_><_>19 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 11 10 10 -1.</_><_>14 11 5 5 2.</_><_>19 16 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 10 6 12 -1.</_><_>18 10 3 6 2.</_><_>21 16 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 14 3 3 -1.</_><_>17 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 12 10 -1.</_><_>8 6 6 5 2.</_><_>14 11 6 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 2 2 -1.</_><_>14 16 1 1 2.</_><_>15 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 11 4 6 -1.</_><_>17 11 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 12 3 3 -1.</_><_>18 13 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 3 4 -1.</_><_>13 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 4 2 -1.</_><_>7 10 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 3 14 3 -1.</_><_>13 3 7 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 2 13 -1.</_><_>9 2 1 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 6 4 18 -1.</_><_>2 6 2 9 2.</_><_>4 15 2 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 20 10 4 -1.</_><_>7 22 10 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 11 8 12 -1.</_><_>1 11 4 6 2.</_><_>5 17 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 19 3 5 -1.</_><_>14 19 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 6 10 -1.</_><_>9 7 3 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 5 2 4 -1.</_><_>14 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 12 2 -1.</_><_>13 7 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 8 1 6 -1.</_><_>16 11 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 22 16 -1.</_><_>0 3 11 8 2.</_><_>11 11 11 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 1 16 17 -1.</_><_>16 1 8 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 20 11 3 -1.</_><_>0 21 11 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 3 3 -1.</_><_>15 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 4 3 -1.</_><_>14 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 14 3 3 -1.</_><_>17 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 3 3 -1.</_><_>5 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 7 4 -1.</_><_>4 14 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 2 3 -1.</_><_>11 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 3 3 -1.</_><_>9 11 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 14 16 -1.</_><_>9 2 7 8 2.</_><_>16 10 7 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 2 -1.</_><_>11 9 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 2 3 -1.</_><_>5 0 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 6 4 -1.</_><_>4 0 3 2 2.</_><_>7 2 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 1 2 -1.</_><_>5 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 3 9 -1.</_><_>11 15 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 12 16 -1.</_><_>3 0 6 8 2.</_><_>9 8 6 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 2 -1.</_><_>11 12 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 4 3 -1.</_><_>10 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 3 3 -1.</_><_>11 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 19 5 3 -1.</_><_>16 20 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 5 4 6 -1.</_><_>20 5 2 3 2.</_><_>22 8 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 8 3 -1.</_><_>13 13 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 4 3 -1.</_><_>5 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 1 3 -1.</_><_>11 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 12 20 -1.</_><_>10 3 6 10 2.</_><_>16 13 6 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 15 3 3 -1.</_><_>16 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 7 9 6 -1.</_><_>0 10 9 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 16 6 1 -1.</_><_>9 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 20 10 4 -1.</_><_>10 20 5 2 2.</_><_>15 22 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 1 14 -1.</_><_>14 13 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 12 12 12 -1.</_><_>5 16 12 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 8 10 -1.</_><_>7 7 4 5 2.</_><_>11 12 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 2 12 -1.</_><_>17 0 1 6 2.</_><_>18 6 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 2 12 -1.</_><_>11 11 1 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 3 4 -1.</_><_>13 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 12 2 1 -1.</_><_>18 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 2 10 -1.</_><_>17 7 1 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 24 1 -1.</_><_>8 4 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 8 4 6 -1.</_><_>14 10 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 7 6 9 -1.</_><_>3 10 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 17 8 6 -1.</_><_>8 19 8 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 18 4 3 -1.</_><_>10 19 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 18 6 4 -1.</_><_>11 18 3 2 2.</_><_>14 20 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 6 3 -1.</_><_>11 5 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 2 -1.</_><_>12 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 16 9 -1.</_><_>4 3 16 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 6 1 -1.</_><_>6 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 5 4 12 -1.</_><_>7 5 2 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 4 2 -1.</_><_>5 16 2 1 2.</_><_>7 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 4 2 -1.</_><_>12 14 2 1 2.</_><_>14 15 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 4 19 -1.</_><_>20 0 2 19 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 5 5 15 -1.</_><_>16 10 5 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 1 6 15 -1.</_><_>19 1 2 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 12 1 -1.</_><_>10 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 3 4 -1.</_><_>12 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 6 2 -1.</_><_>8 2 3 1 2.</_><_>11 3 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 8 2 -1.</_><_>8 2 4 1 2.</_><_>12 3 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 16 24 -1.</_><_>11 0 8 24 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 5 14 12 -1.</_><_>4 5 7 6 2.</_><_>11 11 7 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 10 12 -1.</_><_>7 6 5 6 2.</_><_>12 12 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 3 4 -1.</_><_>13 9 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 3 14 9 -1.</_><_>12 3 7 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 8 8 -1.</_><_>10 10 8 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 10 6 -1.</_><_>5 1 5 3 2.</_><_>10 4 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 6 12 -1.</_><_>9 12 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 1 6 -1.</_><_>12 19 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 6 1 -1.</_><_>12 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 14 8 3 -1.</_><_>8 15 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 16 2 4 -1.</_><_>9 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 1 2 -1.</_><_>10 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 4 6 -1.</_><_>10 15 2 3 2.</_><_>12 18 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 3 7 -1.</_><_>10 8 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 4 10 2 -1.</_><_>8 4 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 6 19 -1.</_><_>4 0 2 19 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 2 8 -1.</_><_>7 4 1 4 2.</_><_>8 8 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 8 8 -1.</_><_>2 0 4 4 2.</_><_>6 4 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 2 10 -1.</_><_>6 0 1 5 2.</_><_>7 5 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 9 8 10 -1.</_><_>8 9 4 5 2.</_><_>12 14 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 9 2 5 -1.</_><_>14 9 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 5 2 8 -1.</_><_>16 5 1 4 2.</_><_>17 9 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 3 3 -1.</_><_>7 5 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 3 -1.</_><_>7 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 6 6 -1.</_><_>0 4 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 11 3 3 -1.</_><_>18 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 0 4 3 -1.</_><_>6 0 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 11 2 3 -1.</_><_>19 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 4 10 18 -1.</_><_>4 10 10 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 18 12 6 -1.</_><_>8 18 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 6 14 -1.</_><_>3 0 3 14 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 2 3 -1.</_><_>7 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 4 3 -1.</_><_>10 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 2 3 -1.</_><_>5 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 3 1 -1.</_><_>12 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 1 8 -1.</_><_>14 11 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 1 8 -1.</_><_>9 15 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 3 5 3 -1.</_><_>1 4 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 13 4 -1.</_><_>6 3 13 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 3 2 1 -1.</_><_>5 3 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 3 4 -1.</_><_>14 15 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 6 1 -1.</_><_>13 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 6 5 -1.</_><_>15 12 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 2 9 -1.</_><_>12 5 1 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 3 -1.</_><_>11 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 4 3 6 -1.</_><_>15 7 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 6 11 -1.</_><_>8 0 2 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 2 6 -1.</_><_>9 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 3 -1.</_><_>11 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 2 8 -1.</_><_>12 14 1 4 2.</_><_>13 18 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 3 2 -1.</_><_>9 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 18 10 3 -1.</_><_>15 18 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 3 3 -1.</_><_>6 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 1 3 -1.</_><_>7 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 5 6 3 -1.</_><_>1 6 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 3 1 -1.</_><_>13 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 0 2 18 -1.</_><_>12 9 2 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 3 1 -1.</_><_>11 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 5 6 -1.</_><_>6 8 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 6 3 -1.</_><_>13 7 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 3 -1.</_><_>12 6 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 3 9 -1.</_><_>14 0 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 5 7 8 -1.</_><_>13 9 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 3 3 -1.</_><_>4 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 5 3 -1.</_><_>4 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 11 5 2 -1.</_><_>6 12 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 1 3 -1.</_><_>12 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 3 3 -1.</_><_>10 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 3 3 -1.</_><_>10 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 2 3 -1.</_><_>12 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 6 5 3 -1.</_><_>19 7 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 18 10 -1.</_><_>15 7 9 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 1 6 -1.</_><_>12 17 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 17 3 3 -1.</_><_>16 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 6 7 -1.</_><_>15 9 3 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 13 8 10 -1.</_><_>13 13 4 5 2.</_><_>17 18 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 10 18 2 -1.</_><_>8 10 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 22 8 -1.</_><_>0 0 11 4 2.</_><_>11 4 11 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 5 6 -1.</_><_>14 9 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 4 8 -1.</_><_>5 14 2 4 2.</_><_>7 18 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 8 18 4 -1.</_><_>10 8 9 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 6 7 -1.</_><_>2 5 2 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 24 8 -1.</_><_>0 0 12 4 2.</_><_>12 4 12 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 15 2 -1.</_><_>5 1 15 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 18 5 -1.</_><_>7 0 6 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 3 3 -1.</_><_>10 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 3 -1.</_><_>11 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 2 3 -1.</_><_>6 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 5 3 -1.</_><_>5 18 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 6 2 -1.</_><_>5 17 3 1 2.</_><_>8 18 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 2 4 -1.</_><_>4 17 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 3 12 -1.</_><_>15 0 1 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 11 4 12 -1.</_><_>13 11 2 6 2.</_><_>15 17 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 15 2 -1.</_><_>11 8 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 3 3 -1.</_><_>12 11 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 8 10 -1.</_><_>10 2 4 5 2.</_><_>14 7 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 3 1 -1.</_><_>16 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 9 12 1 -1.</_><_>9 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 6 6 -1.</_><_>12 9 2 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 2 4 -1.</_><_>10 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 3 4 -1.</_><_>10 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 4 3 7 -1.</_><_>16 4 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 4 -1.</_><_>12 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 14 2 3 -1.</_><_>17 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 6 11 -1.</_><_>2 2 2 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 18 8 4 -1.</_><_>14 18 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 18 14 4 -1.</_><_>11 18 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 3 17 -1.</_><_>8 4 1 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 15 2 6 -1.</_><_>16 15 1 3 2.</_><_>17 18 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 8 2 3 -1.</_><_>15 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 8 2 3 -1.</_><_>16 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 4 4 -1.</_><_>7 8 2 2 2.</_><_>9 10 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 16 3 3 -1.</_><_>16 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 3 6 -1.</_><_>8 2 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 12 4 -1.</_><_>8 18 6 2 2.</_><_>14 20 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 8 8 6 -1.</_><_>3 8 4 3 2.</_><_>7 11 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 1 9 6 -1.</_><_>8 4 9 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 12 6 6 -1.</_><_>9 15 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 2 3 -1.</_><_>14 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 2 2 -1.</_><_>14 16 1 1 2.</_><_>15 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 6 3 -1.</_><_>0 2 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 11 1 6 -1.</_><_>14 14 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 4 2 -1.</_><_>11 15 2 1 2.</_><_>13 16 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 15 1 3 -1.</_><_>13 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 6 1 -1.</_><_>9 4 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 7 12 4 -1.</_><_>1 9 12 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 6 11 -1.</_><_>9 3 2 11 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 7 4 6 -1.</_><_>1 9 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 4 3 -1.</_><_>14 5 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 12 12 -1.</_><_>10 10 6 6 2.</_><_>16 16 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 4 2 -1.</_><_>10 10 2 1 2.</_><_>12 11 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 1 2 -1.</_><_>0 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 3 5 12 -1.</_><_>14 7 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 5 3 -1.</_><_>9 8 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 6 2 -1.</_><_>11 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 6 1 3 -1.</_><_>16 7 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 2 3 -1.</_><_>15 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 1 -1.</_><_>13 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 5 4 3 -1.</_><_>19 6 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 5 2 3 -1.</_><_>15 5 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 8 1 3 -1.</_><_>13 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 6 4 -1.</_><_>14 8 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 3 2 -1.</_><_>12 14 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 11 9 -1.</_><_>7 10 11 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 6 1 -1.</_><_>10 0 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 6 -1.</_><_>11 7 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 3 15 -1.</_><_>12 2 1 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 12 5 -1.</_><_>9 6 4 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 6 24 13 -1.</_><_>8 6 8 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 1 5 18 -1.</_><_>9 7 5 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 9 15 3 -1.</_><_>7 9 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 14 2 2 -1.</_><_>19 15 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 4 3 -1.</_><_>10 8 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 16 6 2 -1.</_><_>20 16 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 2 2 -1.</_><_>17 0 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 1 2 -1.</_><_>16 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 1 12 6 -1.</_><_>15 1 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 1 3 -1.</_><_>9 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 9 8 -1.</_><_>3 5 3 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 5 3 -1.</_><_>9 15 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 10 15 2 -1.</_><_>11 10 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 6 8 -1.</_><_>10 10 2 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 8 6 -1.</_><_>4 5 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 3 5 -1.</_><_>12 16 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 10 6 12 -1.</_><_>2 16 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 3 6 -1.</_><_>11 16 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 3 3 -1.</_><_>12 9 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 1 10 5 -1.</_><_>14 1 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 11 6 2 -1.</_><_>9 11 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 13 4 6 -1.</_><_>9 13 2 3 2.</_><_>11 16 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 17 3 5 -1.</_><_>11 17 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 14 2 3 -1.</_><_>13 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 12 1 2 -1.</_><_>17 13 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 7 4 8 -1.</_><_>17 7 2 4 2.</_><_>19 11 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 14 2 3 -1.</_><_>4 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 2 12 -1.</_><_>9 2 1 6 2.</_><_>10 8 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 4 3 -1.</_><_>5 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 10 6 -1.</_><_>11 9 5 3 2.</_><_>16 12 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 2 4 -1.</_><_>13 12 1 2 2.</_><_>14 14 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 6 9 -1.</_><_>12 9 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 8 4 6 -1.</_><_>18 10 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 8 12 -1.</_><_>13 12 4 6 2.</_><_>17 18 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 11 3 2 -1.</_><_>16 11 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 1 6 16 -1.</_><_>19 1 2 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 17 18 5 -1.</_><_>6 17 6 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 14 10 9 -1.</_><_>13 14 5 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 1 3 -1.</_><_>6 7 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 3 3 -1.</_><_>6 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 6 8 -1.</_><_>5 6 3 4 2.</_><_>8 10 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 5 3 -1.</_><_>9 7 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 15 2 9 -1.</_><_>9 18 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 3 3 4 -1.</_><_>13 3 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 6 4 -1.</_><_>5 7 3 2 2.</_><_>8 9 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 9 6 6 -1.</_><_>16 9 2 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 6 2 -1.</_><_>7 7 3 1 2.</_><_>10 8 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 4 14 14 -1.</_><_>6 4 7 7 2.</_><_>13 11 7 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 19 3 4 -1.</_><_>13 19 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 9 9 4 -1.</_><_>10 9 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 15 1 6 -1.</_><_>13 18 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 17 15 2 -1.</_><_>5 17 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 14 6 -1.</_><_>6 15 14 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 16 -1.</_><_>11 6 1 8 2.</_><_>12 14 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 5 9 -1.</_><_>6 9 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 5 2 4 -1.</_><_>13 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 3 3 -1.</_><_>8 0 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 17 4 2 -1.</_><_>7 17 2 1 2.</_><_>9 18 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 14 6 10 -1.</_><_>16 14 3 5 2.</_><_>19 19 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 8 3 2 -1.</_><_>2 9 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 1 2 10 -1.</_><_>12 6 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 8 18 5 -1.</_><_>6 8 6 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 3 3 -1.</_><_>0 1 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 3 6 -1.</_><_>6 11 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 3 1 2 -1.</_><_>17 4 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 13 8 10 -1.</_><_>2 13 4 5 2.</_><_>6 18 4 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 2 4 -1.</_><_>13 12 1 2 2.</_><_>14 14 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 9 4 12 -1.</_><_>3 9 2 6 2.</_><_>5 15 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 15 8 -1.</_><_>4 20 15 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 15 6 -1.</_><_>5 0 5 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 3 2 -1.</_><_>7 6 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 5 2 3 -1.</_><_>7 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 3 4 6 -1.</_><_>3 5 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 2 3 -1.</_><_>8 6 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 5 4 3 -1.</_><_>10 6 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 1 5 2 -1.</_><_>10 2 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 2 2 -1.</_><_>10 11 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 8 6 -1.</_><_>8 3 8 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 2 6 -1.</_><_>11 11 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 2 2 -1.</_><_>10 3 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 2 2 -1.</_><_>13 6 1 1 2.</_><_>14 7 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 12 13 -1.</_><_>14 7 4 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 5 2 2 -1.</_><_>12 5 1 1 2.</_><_>13 6 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 6 4 -1.</_><_>9 10 3 2 2.</_><_>12 12 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 4 7 12 -1.</_><_>1 8 7 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 7 6 11 -1.</_><_>21 7 3 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 3 23 -1.</_><_>16 0 1 23 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>21 3 3 9 -1.</_><_>22 3 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 0 2 5 -1.</_><_>16 0 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>21 3 3 7 -1.</_><_>22 3 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 13 4 2 -1.</_><_>13 13 2 1 2.</_><_>15 14 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 3 1 -1.</_><_>10 3 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 2 3 -1.</_><_>11 10 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 6 2 -1.</_><_>8 1 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 2 6 -1.</_><_>15 6 1 3 2.</_><_>16 9 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 20 6 3 -1.</_><_>9 21 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 20 22 3 -1.</_><_>0 21 22 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 20 3 3 -1.</_><_>10 21 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 18 8 3 -1.</_><_>2 19 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 5 4 12 -1.</_><_>2 5 2 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 17 1 2 -1.</_><_>5 18 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 4 1 3 -1.</_><_>11 5 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 20 12 4 -1.</_><_>11 20 6 2 2.</_><_>17 22 6 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 3 3 -1.</_><_>11 10 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 3 1 -1.</_><_>10 4 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 3 16 12 -1.</_><_>2 9 16 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 5 5 2 -1.</_><_>11 6 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 3 1 -1.</_><_>13 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 2 1 -1.</_><_>13 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 6 9 -1.</_><_>13 10 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 14 6 2 -1.</_><_>9 14 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 15 3 3 -1.</_><_>7 16 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 2 3 -1.</_><_>10 10 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 14 9 2 -1.</_><_>8 15 9 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 3 3 -1.</_><_>12 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 9 6 2 -1.</_><_>8 9 3 1 2.</_><_>11 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 2 3 -1.</_><_>15 7 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 3 1 -1.</_><_>10 10 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 2 3 -1.</_><_>10 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 2 1 -1.</_><_>8 3 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 6 9 -1.</_><_>8 6 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 9 4 -1.</_><_>11 18 9 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 3 15 -1.</_><_>6 0 1 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 10 12 2 -1.</_><_>4 10 6 1 2.</_><_>10 11 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 5 3 4 -1.</_><_>3 5 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 3 3 9 -1.</_><_>3 3 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 1 4 6 -1.</_><_>14 3 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 3 6 3 -1.</_><_>17 4 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 3 -1.</_><_>11 0 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 10 24 4 -1.</_><_>12 10 12 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 18 3 6 -1.</_><_>13 18 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 13 4 10 -1.</_><_>14 13 2 5 2.</_><_>16 18 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 18 21 3 -1.</_><_>7 18 7 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 17 2 2 -1.</_><_>14 17 1 1 2.</_><_>15 18 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 17 2 3 -1.</_><_>14 18 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 16 4 2 -1.</_><_>12 16 2 1 2.</_><_>14 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 3 -1.</_><_>18 1 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 11 6 3 -1.</_><_>14 12 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 0 4 2 -1.</_><_>16 1 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 11 15 4 -1.</_><_>9 11 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 6 2 -1.</_><_>15 17 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 3 4 8 -1.</_><_>13 3 2 4 2.</_><_>15 7 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 16 2 2 -1.</_><_>19 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 18 3 2 -1.</_><_>17 19 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 6 5 18 -1.</_><_>19 15 5 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 16 1 3 -1.</_><_>11 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 18 1 2 -1.</_><_>11 19 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 1 3 -1.</_><_>11 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 17 3 3 -1.</_><_>11 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 3 6 -1.</_><_>11 16 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 4 4 -1.</_><_>10 15 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 1 6 -1.</_><_>14 15 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 9 4 4 -1.</_><_>14 11 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 12 1 3 -1.</_><_>6 13 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 4 3 -1.</_><_>4 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 4 7 12 -1.</_><_>2 8 7 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 3 6 -1.</_><_>15 0 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 3 -1.</_><_>12 6 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 3 2 -1.</_><_>12 11 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 0 6 5 -1.</_><_>14 0 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 10 3 12 -1.</_><_>6 10 1 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 9 3 -1.</_><_>8 6 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 3 9 -1.</_><_>0 4 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 10 9 13 -1.</_><_>3 10 3 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 1 3 -1.</_><_>12 10 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 1 3 -1.</_><_>16 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 4 2 8 -1.</_><_>15 4 1 4 2.</_><_>16 8 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 6 5 3 -1.</_><_>15 7 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 10 2 2 -1.</_><_>8 10 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 12 8 -1.</_><_>6 6 6 4 2.</_><_>12 10 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 4 -1.</_><_>12 15 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 4 2 8 -1.</_><_>12 4 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 16 4 -1.</_><_>7 4 8 2 2.</_><_>15 6 8 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 10 8 -1.</_><_>8 7 5 4 2.</_><_>13 11 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 11 8 4 -1.</_><_>8 11 4 2 2.</_><_>12 13 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 6 12 -1.</_><_>10 8 6 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 11 2 1 -1.</_><_>10 11 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 9 5 2 -1.</_><_>0 10 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 9 3 14 -1.</_><_>2 9 1 14 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 2 4 -1.</_><_>9 9 1 2 2.</_><_>10 11 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 13 2 2 -1.</_><_>8 13 1 1 2.</_><_>9 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 7 4 -1.</_><_>8 7 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 3 2 -1.</_><_>8 13 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 9 3 1 -1.</_><_>12 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 2 -1.</_><_>11 9 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 6 6 -1.</_><_>12 10 3 3 2.</_><_>15 13 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 14 12 -1.</_><_>10 2 7 6 2.</_><_>17 8 7 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 3 5 -1.</_><_>8 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 4 17 -1.</_><_>2 0 2 17 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 3 -1.</_><_>11 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 1 3 -1.</_><_>7 5 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 4 5 -1.</_><_>13 2 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 16 1 3 -1.</_><_>9 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 1 3 -1.</_><_>10 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 20 7 3 -1.</_><_>13 21 7 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 4 10 1 -1.</_><_>18 4 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 1 6 -1.</_><_>16 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 19 4 3 -1.</_><_>10 20 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 8 8 6 -1.</_><_>2 10 8 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 2 3 10 -1.</_><_>10 7 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 6 21 -1.</_><_>5 0 3 21 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 16 4 4 -1.</_><_>6 16 2 2 2.</_><_>8 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 5 2 4 -1.</_><_>13 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 15 1 6 -1.</_><_>7 17 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 3 -1.</_><_>11 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 13 3 4 -1.</_><_>7 15 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 10 1 6 -1.</_><_>14 12 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 6 9 -1.</_><_>5 3 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 3 3 -1.</_><_>7 7 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 3 2 2 -1.</_><_>5 4 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 4 22 16 -1.</_><_>1 4 11 8 2.</_><_>12 12 11 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 2 15 -1.</_><_>10 12 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 6 15 -1.</_><_>3 1 2 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 6 6 -1.</_><_>9 14 3 3 2.</_><_>12 17 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 3 3 9 -1.</_><_>10 3 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 6 21 -1.</_><_>11 0 2 21 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 6 2 -1.</_><_>11 2 3 1 2.</_><_>14 3 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 6 24 -1.</_><_>3 0 3 24 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 4 2 -1.</_><_>12 2 2 1 2.</_><_>14 3 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 3 4 -1.</_><_>10 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 6 10 12 -1.</_><_>8 6 5 6 2.</_><_>13 12 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 4 -1.</_><_>11 8 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 4 4 -1.</_><_>4 14 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 7 4 6 -1.</_><_>4 7 2 3 2.</_><_>6 10 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 6 13 -1.</_><_>3 0 3 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 17 2 6 -1.</_><_>11 17 1 3 2.</_><_>12 20 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 14 2 8 -1.</_><_>14 18 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 8 -1.</_><_>11 15 1 4 2.</_><_>12 19 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 4 3 -1.</_><_>10 15 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 5 3 7 -1.</_><_>21 5 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 15 14 2 -1.</_><_>5 16 14 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 8 8 -1.</_><_>8 10 4 4 2.</_><_>12 14 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 3 5 3 -1.</_><_>19 4 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 10 2 3 -1.</_><_>10 10 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 21 8 3 -1.</_><_>7 22 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 20 4 3 -1.</_><_>14 21 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 18 3 3 -1.</_><_>10 19 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 9 2 2 -1.</_><_>10 10 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 4 10 6 -1.</_><_>7 4 5 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 3 3 -1.</_><_>10 9 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 6 15 -1.</_><_>21 0 3 15 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 6 1 -1.</_><_>17 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 8 2 -1.</_><_>14 0 4 1 2.</_><_>18 1 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 20 2 -1.</_><_>3 1 20 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 12 6 -1.</_><_>6 5 12 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 1 2 18 -1.</_><_>13 7 2 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 2 22 6 -1.</_><_>1 2 11 3 2.</_><_>12 5 11 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 12 6 -1.</_><_>6 3 12 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 6 2 -1.</_><_>14 7 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 2 2 10 -1.</_><_>6 2 1 5 2.</_><_>7 7 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 3 3 -1.</_><_>8 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 15 6 7 -1.</_><_>11 15 3 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 3 4 -1.</_><_>13 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 9 4 3 -1.</_><_>16 9 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 4 16 16 -1.</_><_>13 4 8 16 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 2 2 -1.</_><_>11 11 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 4 3 -1.</_><_>10 11 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 4 4 -1.</_><_>11 14 2 2 2.</_><_>13 16 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 4 3 -1.</_><_>11 14 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 2 12 -1.</_><_>11 11 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 13 2 3 -1.</_><_>17 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 6 -1.</_><_>11 0 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 3 2 -1.</_><_>12 10 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 5 -1.</_><_>12 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 8 2 -1.</_><_>13 5 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 3 -1.</_><_>12 8 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 10 2 1 -1.</_><_>8 10 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 3 4 -1.</_><_>9 10 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 12 22 -1.</_><_>4 0 4 22 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 15 3 2 -1.</_><_>18 16 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 17 6 4 -1.</_><_>13 17 3 2 2.</_><_>16 19 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 17 10 4 -1.</_><_>19 17 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 3 2 -1.</_><_>12 10 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 6 4 -1.</_><_>18 7 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 1 12 -1.</_><_>13 18 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 3 3 -1.</_><_>15 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 7 6 2 -1.</_><_>12 7 3 1 2.</_><_>15 8 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 3 3 -1.</_><_>15 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 4 2 5 -1.</_><_>10 4 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 3 9 -1.</_><_>6 8 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 12 2 2 -1.</_><_>19 13 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 1 2 6 -1.</_><_>9 1 1 3 2.</_><_>10 4 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 16 4 3 -1.</_><_>4 17 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 6 6 6 -1.</_><_>1 9 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 16 2 2 -1.</_><_>13 16 1 1 2.</_><_>14 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 16 2 3 -1.</_><_>13 17 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 17 1 2 -1.</_><_>13 18 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 13 2 8 -1.</_><_>10 13 1 4 2.</_><_>11 17 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 2 8 3 -1.</_><_>8 2 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 18 3 4 -1.</_><_>11 18 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 4 8 -1.</_><_>12 14 2 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 11 14 1 -1.</_><_>13 11 7 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 9 24 -1.</_><_>17 0 3 24 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 3 3 7 -1.</_><_>21 3 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>22 0 2 10 -1.</_><_>23 0 1 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 3 3 -1.</_><_>15 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 3 3 -1.</_><_>2 1 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 9 12 1 -1.</_><_>8 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 3 16 -1.</_><_>2 1 1 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 4 2 8 -1.</_><_>15 4 1 4 2.</_><_>16 8 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 6 10 4 -1.</_><_>5 6 5 2 2.</_><_>10 8 5 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 4 3 -1.</_><_>10 12 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 2 1 -1.</_><_>9 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 15 4 -1.</_><_>11 8 5 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 6 3 -1.</_><_>6 13 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 4 3 3 -1.</_><_>14 4 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 3 -1.</_><_>12 6 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 6 2 -1.</_><_>14 4 3 1 2.</_><_>17 5 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 4 -1.</_><_>11 7 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 6 6 1 -1.</_><_>12 6 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 6 6 -1.</_><_>8 8 3 3 2.</_><_>11 11 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 6 4 -1.</_><_>9 9 3 2 2.</_><_>12 11 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 6 5 -1.</_><_>12 6 2 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 12 2 1 -1.</_><_>15 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 3 3 -1.</_><_>6 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 4 3 -1.</_><_>6 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 6 2 6 -1.</_><_>4 8 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 5 5 6 -1.</_><_>9 7 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 3 4 -1.</_><_>12 3 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 4 8 -1.</_><_>10 12 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 3 3 -1.</_><_>6 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 3 3 -1.</_><_>7 5 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 5 3 3 -1.</_><_>2 6 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 2 1 -1.</_><_>7 0 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 11 6 3 -1.</_><_>6 11 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 1 2 -1.</_><_>7 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 6 10 -1.</_><_>14 6 3 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 18 12 4 -1.</_><_>12 18 6 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 1 9 16 -1.</_><_>10 9 9 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 13 6 6 -1.</_><_>15 15 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 6 1 -1.</_><_>12 12 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 14 5 3 -1.</_><_>16 15 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 4 3 -1.</_><_>6 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 8 8 -1.</_><_>6 10 8 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 12 2 -1.</_><_>11 7 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 14 6 1 -1.</_><_>9 14 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 1 3 -1.</_><_>10 16 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 4 6 11 -1.</_><_>7 4 3 11 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 5 3 -1.</_><_>10 16 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 14 2 3 -1.</_><_>12 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 17 8 2 -1.</_><_>8 18 8 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 2 8 -1.</_><_>6 1 1 4 2.</_><_>7 5 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 3 2 1 -1.</_><_>6 3 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 17 3 3 -1.</_><_>6 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 7 6 -1.</_><_>4 17 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 13 12 8 -1.</_><_>10 13 4 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 13 3 4 -1.</_><_>13 15 3 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 7 9 6 -1.</_><_>14 9 9 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 6 4 6 -1.</_><_>13 8 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 4 2 -1.</_><_>15 13 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 3 3 6 -1.</_><_>1 3 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 1 2 10 -1.</_><_>5 1 1 5 2.</_><_>6 6 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 2 7 6 -1.</_><_>0 4 7 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 7 2 3 -1.</_><_>15 8 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 3 2 -1.</_><_>13 9 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 8 2 6 -1.</_><_>19 10 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 12 9 1 -1.</_><_>15 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 9 2 8 -1.</_><_>15 9 1 4 2.</_><_>16 13 1 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 4 9 16 -1.</_><_>3 4 3 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 21 3 3 -1.</_><_>11 21 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 3 6 9 -1.</_><_>10 6 6 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 12 3 1 -1.</_><_>16 12 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 15 2 2 -1.</_><_>2 16 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 6 20 -1.</_><_>3 0 2 20 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 18 18 4 -1.</_><_>7 18 6 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 8 3 2 -1.</_><_>10 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 5 3 1 -1.</_><_>13 5 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 3 2 -1.</_><_>12 8 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 5 3 -1.</_><_>9 8 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 5 2 -1.</_><_>10 11 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 7 3 3 -1.</_><_>11 8 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 6 1 3 -1.</_><_>16 7 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 4 3 -1.</_><_>10 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 14 8 -1.</_><_>7 6 7 4 2.</_><_>14 10 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 18 5 3 -1.</_><_>14 19 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 3 4 -1.</_><_>10 2 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 4 8 -1.</_><_>8 4 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 12 4 1 -1.</_><_>4 12 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 9 12 -1.</_><_>4 1 3 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 1 4 -1.</_><_>3 12 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 4 9 -1.</_><_>8 15 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 8 2 12 -1.</_><_>8 14 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 11 3 6 -1.</_><_>8 14 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 3 3 -1.</_><_>15 6 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 1 2 12 -1.</_><_>17 1 1 6 2.</_><_>18 7 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 6 1 -1.</_><_>15 4 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 4 2 10 -1.</_><_>6 4 1 5 2.</_><_>7 9 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 12 3 -1.</_><_>5 0 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 6 6 12 -1.</_><_>10 6 3 12 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 6 5 3 -1.</_><_>19 7 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 5 3 2 -1.</_><_>16 5 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 0 21 12 -1.</_><_>10 0 7 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 19 2 3 -1.</_><_>10 20 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 20 8 3 -1.</_><_>8 21 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 19 4 2 -1.</_><_>6 20 4 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 18 8 6 -1.</_><_>8 20 8 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 19 9 1 -1.</_><_>11 19 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 11 2 7 -1.</_><_>7 11 1 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 15 4 6 -1.</_><_>14 17 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>23 2 1 6 -1.</_><_>23 4 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 12 4 12 -1.</_><_>5 12 2 6 2.</_><_>7 18 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 10 1 9 -1.</_><_>13 13 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 11 2 2 -1.</_><_>2 12 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 3 1 2 -1.</_><_>16 4 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 4 3 3 -1.</_><_>14 5 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 3 5 3 -1.</_><_>18 4 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 1 2 -1.</_><_>9 3 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 3 -1.</_><_>11 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 1 5 15 -1.</_><_>10 6 5 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 13 5 3 -1.</_><_>9 14 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 9 3 3 -1.</_><_>9 10 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 12 6 -1.</_><_>6 10 12 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 1 9 -1.</_><_>10 13 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 18 8 -1.</_><_>2 0 9 4 2.</_><_>11 4 9 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 4 15 2 -1.</_><_>9 4 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 14 3 3 -1.</_><_>2 15 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 3 3 -1.</_><_>11 15 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 0 3 13 -1.</_><_>2 0 1 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 2 16 6 -1.</_><_>13 2 8 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 3 3 7 -1.</_><_>2 3 1 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 9 -1.</_><_>10 10 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 0 4 7 -1.</_><_>4 0 2 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 6 6 4 -1.</_><_>3 6 3 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 0 13 2 -1.</_><_>5 1 13 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 10 6 3 -1.</_><_>2 10 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 6 6 4 -1.</_><_>20 6 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 9 4 -1.</_><_>15 11 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 1 12 3 -1.</_><_>16 1 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 10 4 3 -1.</_><_>8 11 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 2 2 -1.</_><_>8 12 1 1 2.</_><_>9 13 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 8 5 3 -1.</_><_>10 9 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 7 3 5 -1.</_><_>14 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 4 2 5 -1.</_><_>14 4 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 11 3 2 -1.</_><_>13 11 1 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 12 4 3 -1.</_><_>19 13 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 4 6 1 -1.</_><_>13 4 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 0 11 2 -1.</_><_>7 1 11 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 0 3 1 -1.</_><_>12 0 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 1 10 6 -1.</_><_>7 4 10 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 4 3 -1.</_><_>14 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 3 3 -1.</_><_>11 7 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 2 4 4 -1.</_><_>10 2 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 2 8 -1.</_><_>10 16 2 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 1 6 1 -1.</_><_>9 1 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 0 13 10 -1.</_><_>6 5 13 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 3 3 9 -1.</_><_>7 3 1 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 8 2 1 -1.</_><_>7 8 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 6 6 -1.</_><_>14 6 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 3 6 -1.</_><_>11 6 1 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 10 3 4 -1.</_><_>11 10 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 11 4 4 -1.</_><_>10 11 2 2 2.</_><_>12 13 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 16 2 2 -1.</_><_>7 16 1 1 2.</_><_>8 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 16 6 2 -1.</_><_>5 16 3 1 2.</_><_>8 17 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 17 6 2 -1.</_><_>3 17 3 1 2.</_><_>6 18 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 16 1 3 -1.</_><_>8 17 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 19 3 5 -1.</_><_>14 19 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 11 4 10 -1.</_><_>15 11 2 5 2.</_><_>17 16 2 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 1 3 16 -1.</_><_>19 1 1 16 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 6 18 -1.</_><_>17 9 6 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 22 18 -1.</_><_>0 0 11 9 2.</_><_>11 9 11 9 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 9 1 12 -1.</_><_>19 15 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 21 8 3 -1.</_><_>1 22 8 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 20 6 3 -1.</_><_>3 21 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 16 9 8 -1.</_><_>1 20 9 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 0 2 1 -1.</_><_>18 0 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 0 1 2 -1.</_><_>18 1 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 15 3 -1.</_><_>14 2 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 13 1 2 -1.</_><_>17 14 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>18 12 1 3 -1.</_><_>18 13 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 16 1 4 -1.</_><_>14 18 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 17 3 3 -1.</_><_>10 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 1 9 -1.</_><_>11 17 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 8 8 -1.</_><_>12 9 4 4 2.</_><_>16 13 4 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 4 9 12 -1.</_><_>6 10 9 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 1 2 2 -1.</_><_>1 1 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 9 18 6 -1.</_><_>9 9 6 6 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 6 4 3 -1.</_><_>14 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 15 4 3 -1.</_><_>10 16 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 2 3 -1.</_><_>12 9 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 3 6 1 -1.</_><_>13 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 2 12 6 -1.</_><_>9 4 12 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 3 6 1 -1.</_><_>10 3 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 1 10 4 -1.</_><_>13 1 5 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 4 3 10 -1.</_><_>13 4 1 10 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 3 12 -1.</_><_>9 6 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 1 3 -1.</_><_>12 9 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 4 9 -1.</_><_>6 9 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 14 1 3 -1.</_><_>10 15 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 15 2 6 -1.</_><_>12 15 1 3 2.</_><_>13 18 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 10 9 13 -1.</_><_>16 10 3 13 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 10 2 12 -1.</_><_>12 14 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 14 2 3 -1.</_><_>9 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 5 8 12 -1.</_><_>2 9 8 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 3 2 -1.</_><_>7 8 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 2 2 -1.</_><_>8 13 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 9 2 12 -1.</_><_>4 15 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 13 3 3 -1.</_><_>5 14 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 2 5 -1.</_><_>11 6 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 1 3 5 -1.</_><_>10 1 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 7 8 3 -1.</_><_>11 7 4 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 18 10 5 -1.</_><_>12 18 5 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 6 12 1 -1.</_><_>8 6 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 7 2 2 -1.</_><_>17 7 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 7 14 12 -1.</_><_>5 7 7 6 2.</_><_>12 13 7 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 12 3 -1.</_><_>12 5 4 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 4 2 1 -1.</_><_>18 4 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 18 2 -1.</_><_>12 1 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 0 3 2 -1.</_><_>20 1 3 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 10 15 2 -1.</_><_>11 10 5 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 16 4 4 -1.</_><_>15 16 2 2 2.</_><_>17 18 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 16 2 2 -1.</_><_>16 17 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 14 4 6 -1.</_><_>16 14 2 3 2.</_><_>18 17 2 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 9 3 -1.</_><_>6 10 3 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 9 1 -1.</_><_>14 12 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 3 12 -1.</_><_>12 10 3 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 6 3 15 -1.</_><_>12 11 3 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 8 6 4 -1.</_><_>15 8 2 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 12 8 4 -1.</_><_>7 12 4 2 2.</_><_>11 14 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 12 2 3 -1.</_><_>11 13 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 0 7 8 -1.</_><_>9 4 7 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 13 2 3 -1.</_><_>11 14 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 0 11 6 -1.</_><_>8 3 11 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 0 3 1 -1.</_><_>11 0 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 12 3 6 -1.</_><_>10 14 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 14 15 10 -1.</_><_>5 19 15 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 7 3 12 -1.</_><_>1 7 1 12 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 15 2 2 -1.</_><_>4 16 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 10 6 10 -1.</_><_>3 10 3 5 2.</_><_>6 15 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 10 12 8 -1.</_><_>4 10 4 8 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 0 6 3 -1.</_><_>13 1 6 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 2 4 22 -1.</_><_>9 2 2 22 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 3 10 6 -1.</_><_>6 3 5 3 2.</_><_>11 6 5 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 6 2 16 -1.</_><_>11 6 1 8 2.</_><_>12 14 1 8 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 4 6 2 -1.</_><_>12 4 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 7 20 5 -1.</_><_>11 7 10 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 3 12 6 -1.</_><_>7 3 6 3 2.</_><_>13 6 6 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 11 2 2 -1.</_><_>16 11 1 1 2.</_><_>17 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 17 3 3 -1.</_><_>10 18 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 5 19 6 -1.</_><_>1 7 19 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 17 4 2 -1.</_><_>8 17 2 1 2.</_><_>10 18 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 16 2 6 -1.</_><_>10 16 1 3 2.</_><_>11 19 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 16 2 2 -1.</_><_>9 16 1 1 2.</_><_>10 17 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 8 2 6 -1.</_><_>3 10 2 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 15 4 4 -1.</_><_>13 17 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 8 2 4 -1.</_><_>5 8 1 2 2.</_><_>6 10 1 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 9 2 2 -1.</_><_>20 10 2 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>2 18 14 4 -1.</_><_>2 18 7 2 2.</_><_>9 20 7 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 13 6 6 -1.</_><_>4 15 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 3 3 -1.</_><_>12 10 1 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 10 4 12 -1.</_><_>11 14 4 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 19 3 5 -1.</_><_>9 19 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>0 0 6 6 -1.</_><_>0 2 6 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 2 3 -1.</_><_>11 16 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 1 4 6 -1.</_><_>6 3 4 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 11 3 1 -1.</_><_>17 11 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 7 2 3 -1.</_><_>6 8 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 18 6 6 -1.</_><_>14 18 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 11 2 1 -1.</_><_>16 11 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 6 4 14 -1.</_><_>10 6 2 7 2.</_><_>12 13 2 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 5 2 -1.</_><_>12 10 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 4 6 1 -1.</_><_>9 4 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 4 12 8 -1.</_><_>3 8 12 4 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>15 8 4 3 -1.</_><_>15 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 8 4 3 -1.</_><_>11 9 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 11 2 10 -1.</_><_>6 11 1 10 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 4 1 12 -1.</_><_>11 10 1 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 1 21 15 -1.</_><_>8 1 7 15 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>1 14 6 6 -1.</_><_>1 14 3 3 2.</_><_>4 17 3 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 16 3 3 -1.</_><_>16 17 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 14 5 3 -1.</_><_>11 15 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 6 12 -1.</_><_>12 2 3 6 2.</_><_>15 8 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 14 2 3 -1.</_><_>13 15 2 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 5 2 6 -1.</_><_>8 5 1 3 2.</_><_>9 8 1 3 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 4 2 -1.</_><_>14 8 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 9 6 6 -1.</_><_>15 9 3 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 4 3 -1.</_><_>6 7 4 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 5 15 3 -1.</_><_>9 5 5 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 1 3 -1.</_><_>10 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 2 3 6 -1.</_><_>11 4 3 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 2 9 1 -1.</_><_>15 2 3 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 5 3 -1.</_><_>17 3 5 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>10 7 1 3 -1.</_><_>10 8 1 1 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 5 12 7 -1.</_><_>10 5 4 7 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>3 18 6 5 -1.</_><_>6 18 3 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>5 9 6 9 -1.</_><_>7 9 2 9 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 12 8 2 -1.</_><_>8 12 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 15 8 6 -1.</_><_>11 15 4 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 9 2 13 -1.</_><_>15 9 1 13 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>14 0 4 19 -1.</_><_>16 0 2 19 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>12 8 10 14 -1.</_><_>12 8 5 7 2.</_><_>17 15 5 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>13 12 6 3 -1.</_><_>15 12 2 3 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 15 2 1 -1.</_><_>17 15 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 15 4 6 -1.</_><_>13 15 2 6 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 3 5 -1.</_><_>10 7 1 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>4 5 12 6 -1.</_><_>4 7 12 2 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>11 11 2 2 -1.</_><_>11 11 1 1 2.</_><_>12 12 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 12 8 4 -1.</_><_>8 12 4 2 2.</_><_>12 14 4 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>16 10 4 7 -1.</_><_>18 10 2 7 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>9 7 2 1 -1.</_><_>10 7 1 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 0 2 5 -1.</_><_>20 0 1 5 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>17 2 5 2 -1.</_><_>17 3 5 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>19 0 2 4 -1.</_><_>19 2 2 2 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>7 8 1 12 -1.</_><_>7 12 1 4 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 9 12 1 -1.</_><_>12 9 6 1 2.</_></rects><tilted>0</tilted></_>
    <_><rects><_>6 6 8 15 -1.</_><_>6 11 8 5 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 0 3 17 -1.</_><_>21 0 1 17 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>20 1 3 23 -1.</_><_>21 1 1 23 3.</_></rects><tilted>0</tilted></_>
    <_><rects><_>8 7 2 16 -1.</_><_>8 7 1 8 2.</_><_>9 15 1 8 2.</_></rects><tilted>0</tilted></_>
  </features>
</cascade>
</opencv_storage>
