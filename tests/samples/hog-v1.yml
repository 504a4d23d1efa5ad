%YAML:1.0
---
hog: !!opencv-object-detector-hog
   winSize: [ 16, 16 ]
   blockSize: [ 16, 16 ]
   blockStride: [ 8, 8 ]
   cellSize: [ 8, 8 ]
   nbins: 9
   derivAperture: 1
   winSigma: 4
   histogramNormType: 0
   L2HysThreshold: 0.2
   gammaCorrection: 1
   nlevels: 64
   signedGradient: 0
   lookoutVersion: 1
   lookoutBody: [ 4, 2, 8, 12 ]
   lookoutLumaOnly: 1
   lookoutRbfGamma: 1
   lookoutRbfBias: -0.5
   lookoutRbfCoefficients: 2
   lookoutRbfVectors: [ "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA" ]
   SVMDetector: [ 0, 0, 0, 0, 1, 0, 0, 0, 0,
       0, 0, 0, 0, 1, 0, 0, 0, 0,
       0, 0, 0, 0, 1, 0, 0, 0, 0,
       0, 0, 0, 0, 1, 0, 0, 0, 0,
       -1 ]
