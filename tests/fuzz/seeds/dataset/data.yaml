train: [a, b]
val: &v c
test: *v
names:
  0: car
