[Abreni, Adoshi, Aelori, Akhavi, Ambari, Anuvi, Arrethi, Avoshi, Baleni, Bashoori, Beluvi, Borrani, Brevari,
 Caleshi, Chalori, Chendi, Corvani, Daleshi, Delubi, Dhovani, Dorrethi, Druvani, Ebrani, Ekoshi, Elluri,
 Emberi, Eshkani, Faloshi, Fendari, Feruvi, Foloni, Galuvi, Gavreshi, Ghendi, Gorrani, Halethi, Hanuvi,
 Hesperi, Hovani, Ibreshi, Illuvi, Imbari, Issoni, Jaloshi, Jendari, Jorrani, Kaluvi, Kembari, Keshoni,
 Khelvi, Korrethi, Lanoshi, Lemburi, Lioni, Lorrethi, Maluvi, Meshoni, Morrani, Naloshi, Nembari, Nivuri,
 Norrethi, Obrani, Okuvi, Olleshi, Ombari, Oshani, Paloshi, Pendari, Phaloni, Quenari, Quoshi, Raluvi,
 Rendari, Rhoshi, Ruvani, Saluvi, Sembari, Shenuvi, Sorrethi, Taloshi, Tembari, Thuvani, Tolvethi, Ubreni,
 Ulloshi, Umbari, Urrethi, Valoshi, Vendari, Verrani, Vorrethi, Waluvi, Wendari, Xaloshi, Yaluvi, Yembari,
 Yorrani, Zaloshi, Zembari]
