[Unit 1.0.0.9, Unit 10.0.0.2, Unit 11.2.3.5, Unit 12.0.1.2, Unit 13.1.3.1, Unit 14.4.0.1, Unit 15.0.5.5,
 Unit 16.8.4.2, Unit 17.3.0.6, Unit 18.2.9.1, Unit 19.9.9.9, Unit 2.4.6.8, Unit 20.2.0.2, Unit 21.7.3.1,
 Unit 22.0.7.4, Unit 24.7.0.0, Unit 25.5.5.0, Unit 27.9.3.1, Unit 28.8.0.3, Unit 3.1.4.1, Unit 30.1.6.2,
 Unit 32.1.0.8, Unit 33.6.0.5, Unit 36.6.1.9, Unit 4.0.4.0, Unit 40.3.2.7, Unit 42.0.6.1, Unit 48.6.2.2,
 Unit 5.4.3.2, Unit 50.0.3.8, Unit 56.1.1.4, Unit 6.0.2.3, Unit 64.0.0.6, Unit 7.7.0.7, Unit 72.5.1.3,
 Unit 8.0.8.6, Unit 80.8.0.4, Unit 9.9.9.8, Unit 90.2.1.7, Unit 99.0.0.1]
