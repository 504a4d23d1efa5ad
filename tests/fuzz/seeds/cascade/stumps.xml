<opencv_storage><c><featureType>HAAR</featureType><width>24</width><height>24</height><stages>
<_><stageThreshold>-1</stageThreshold><weakClassifiers><_><internalNodes>0 -1 0 -0.1</internalNodes><leafValues>-2 1</leafValues></_></weakClassifiers></_>
<_><stageThreshold>-1</stageThreshold><weakClassifiers><_><internalNodes>0 -1 1 -0.2</internalNodes><leafValues>-2 1</leafValues></_></weakClassifiers></_>
<_><stageThreshold>-1</stageThreshold><weakClassifiers><_><internalNodes>0 -1 0 -0.3</internalNodes><leafValues>-2 1</leafValues></_></weakClassifiers></_>
<_><stageThreshold>-1</stageThreshold><weakClassifiers><_><internalNodes>0 -1 1 -0.4</internalNodes><leafValues>-2 1</leafValues></_></weakClassifiers></_>
<_><stageThreshold>-1</stageThreshold><weakClassifiers><_><internalNodes>0 -1 0 -0.5</internalNodes><leafValues>-2 1</leafValues></_></weakClassifiers></_>
<_><stageThreshold>-1</stageThreshold><weakClassifiers><_><internalNodes>0 -1 1 -0.6</internalNodes><leafValues>-2 1</leafValues></_></weakClassifiers></_>
<_><stageThreshold>-1</stageThreshold><weakClassifiers><_><internalNodes>0 -1 0 -0.7</internalNodes><leafValues>-2 1</leafValues></_></weakClassifiers></_>
<_><stageThreshold>-1</stageThreshold><weakClassifiers><_><internalNodes>0 -1 1 -0.8</internalNodes><leafValues>-2 1</leafValues></_></weakClassifiers></_>
</stages><features>
<_><rects><_>0 0 24 24 -1</_><_>8 0 8 24 3</_></rects></_>
<_><rects><_>3 3 4 4 -1</_><_>3 3 4 2 2</_></rects></_>
</features></c></opencv_storage>
