[Adreeza, Ajaro, Amaaz, Azhira, Baashi, Bazeel, Bejara, Brezha, Chazz, Daleeza, Darrozh, Devaari, Dezho,
 Drazeel, Druzho, Eshara, Ezaar, Fazheen, Feleeza, Gazhan, Geshaar, Grezhaan, Haleez, Harraj, Hazhi, Ilaaz,
 Ishaari, Izhar, Jaaro, Jaleeza, Jazeen, Jezhar, Jivaan, Joraaz, Kaazi, Kazheen, Keshaar, Kivaaz, Laazo,
 Lazheer, Leeshan, Lozhi, Luraaz, Maazi, Maleesh, Mazhar, Meezha, Mivaar, Naazo, Nazheel, Neeshar, Nozhi,
 Nuraaz, Ojeela, Omaaz, Ozheen, Paazha, Pejaar, Qazeel, Raazi, Rajeeza, Razheen, Reeshal, Rozhaan, Saazha,
 Sajeer, Shaleez, Sheevo, Shozar, Suraaz, Taazo, Tajeel, Tazheen, Teezha, Thaaro, Tozhi, Ujaar, Ulaaz, Ushee,
 Vaazha, Vajeel, Vazheer, Veesha, Vezhan, Voraaz, Xaazi, Xeela, Yaazo, Yazheel, Yeshaar, Zaajo, Zaleesh,
 Zareel, Zeevar, Zhaani, Zheela, Zhovar, Zivaaz, Zojeer, Zuraal]
