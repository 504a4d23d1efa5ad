<?xml version="1.0"?>
<opencv_storage><hog type_id="opencv-object-detector-hog">
<winSize>6 12</winSize><blockSize>6 6</blockSize><blockStride>3 3</blockStride>
<cellSize>6 6</cellSize><nbins>3</nbins><winSigma>-1</winSigma>
<L2HysThreshold>0.2</L2HysThreshold><signedGradient>1</signedGradient>
<SVMDetector>-2 0 2 -1 1 -2 0 2 -1 1</SVMDetector></hog></opencv_storage>
