<opencv_storage><c><featureType>LBP</featureType><width>9</width><height>12</height>
<stages><_><stageThreshold>0</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -1 5 -77 0 2147483647 -3 9 -2</internalNodes><leafValues>1 -1</leafValues></_>
</weakClassifiers></_><_><stageThreshold>0</stageThreshold><weakClassifiers>
<_><internalNodes>1 0 1 -1 -1 0 0 1 2 3 4 -1 -2 0 -9 8 -7 6 -5 4 -3 2</internalNodes><leafValues>1 -1 1</leafValues></_>
</weakClassifiers></_></stages>
<features><_><rect>0 0 3 4</rect></_><_><rect>2 5 1 2</rect></_></features></c></opencv_storage>
