%YAML:1.0
---
hog: !!opencv-object-detector-hog
   winSize: [ 16, 16 ]
   blockSize: [ 16, 16 ]
   blockStride: [ 8, 8 ]
   cellSize: [ 8, 8 ]
   nbins: 9
   winSigma: 4.
   L2HysThreshold: 2.0e-01
   gammaCorrection: 1
   lookoutVersion: 1
   lookoutBody: [ 2, 1, 12, 14 ]
   lookoutLumaOnly: 1
   lookoutRbfGamma: 0.5
   lookoutRbfBias: -0.25
   lookoutRbfCoefficients: [ 1, -1 ]
   lookoutRbfVectors: [ "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4vMDEyMzQ1Njc4OTo7PD0+P0BBQkNERUZH" ]
   SVMDetector: [ -2, 0, 2, -1, 1, -2, 0, 2, -1, 1, -2, 0, 2, -1, 1, -2, 0, 2, -1, 1, -2, 0, 2, -1, 1, -2, 0, 2, -1, 1, -2, 0, 2, -1, 1, -2, 0 ]
