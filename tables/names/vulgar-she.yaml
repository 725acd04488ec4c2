[T'Ara, T'Basco, T'Boggan, T'Bone, T'Boo, T'Break, T'Bular, T'Cake, T'Chest, T'Cket, T'Ckle, T'Cosy, T'Day,
 T'Dious, T'Gether, T'Junction, T'Kettle, T'Leaf, T'Lip, T'Mato, T'Mber, T'Mid, T'Morrow, T'Ngent, T'Night,
 T'Nsel, T'Party, T'Paz, T'Pestry, T'Pioca, T'Pology, T'Pot, T'Quila, T'Rade, T'Ramisu, T'Rex, T'Rmite,
 T'Rnip, T'Room, T'Rrace, T'Rrain, T'Rrific, T'Spoon, T'Square, T'Ssue, T'Time, T'Towel, T'Tray, T'Ttoo,
 T'Urn]
