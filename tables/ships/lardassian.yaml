[Boiling Point, Clean Plate, Cold Buffet, Compulsory Dessert, Deep Fryer, Double Cream, Eat Your Greens,
 Final Course, Firm Custard, Forced Rhubarb, Glorious Casserole, Gravy Boat, Hard Cheese, Heavy Lunch,
 Iron Ladle, Just Deserts, Loyal Dumpling, Mandatory Picnic, Meat Tenderiser, Mincer, National Gravy,
 No Substitutions, Obedient Trifle, Patriotic Broth, Portion Control, Pressure Cooker, Ration Book, Reduction,
 Righteous Skillet, Rolling Boil, Rolling Pin, Scorched Pan, Set Menu, Slow Roast, State Banquet,
 Stern Waiter, Stiff Peak, Supreme Tureen, Table Manners, Thick Crust, Thorough Grilling, Total Saturation,
 Triumphant Loaf, Unjust Dessert, Victory Fritter]
