<?xml version="1.0"?>
<opencv_storage><c><featureType>HAAR</featureType><width>12</width><height>10</height>
<stages>
<_><stageThreshold>-0.5</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.01</internalNodes><leafValues>-1 1</leafValues></_>
<_><internalNodes>0 -1 1 -2e-2</internalNodes><leafValues>0.5 -0.25</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>0</stageThreshold><weakClassifiers>
<_><internalNodes>1 0 1 0.1 -1 -2 0 0</internalNodes><leafValues>1 -1 2</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>0 0 12 10 -1</_><_>0 0 6 10 2</_></rects></_>
<_><rects><_>2 2 8 6 -1</_><_>2 2 4 3 2</_><_>6 5 4 3 2</_></rects></_>
</features></c></opencv_storage>
