[Abeni, Adair, Addis, Ainsley, Akachi, Alex, Alexis, Alva, Amal, Amani, Amari, Anan, Ari, Ariel, Arlen,
 Ashwini, Avery, Ayo, Bao, Bayo, Blair, Bo, Bora, Cameron, Camille, Casey, Chika, Claude, Dana, Dara, Dayo,
 Deniz, Devin, Dominique, Eden, Eike, Eli, Ellis, Emery, Enam, Evren, Farai, Finley, Gurpreet, Hadley, Hao,
 Harjit, Haru, Hinata, Hollis, Ihsan, Imani, Inti, Ira, Isa, Jaime, Jesse, Jiho, Jin, Jody, Jules, Kai,
 Kalani, Kaoru, Kelechi, Kendall, Kiran, Kris, Kuda, Lesedi, Lin, Linh, Lior, Logan, Lumi, Makoto, Manu,
 Marley, Mika, Minh, Minjun, Morgan, Nao, Navdeep, Nicky, Nima, Noam, Noor, Nuru, Oli, Ozgur, Paz, Quinn, Rei,
 Remy, Ren, Riley, Rio, Rory, Rotem, Sam, Sasha, Shay, Shun, Sora, Tal, Tashi, Tatenda, Tenzin, Thanh, Toni,
 Tuan, Uche, Val, Wei, Yael, Yuki, Yun, Zhen, Ziv]
