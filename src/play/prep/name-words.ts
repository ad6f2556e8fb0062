export const list = (text: string): string[] => text.split(/,\s+/);

export const FIRST_NAMES: string[] = list(`Agatha, Alonzo, Amara, Anouk, Barnaby, Basil, Bertha, Bingo, Blanche, Boris,
Bruno, Bunty, Buzz, Cecil, Chutney, Cleo, Clovis, Cosmo, Dagmar, Delphine, Dinah, Doris, Dot, Dudley, Edna, Elmer, Enid,
Esme, Fenwick, Fergus, Fifi, Flo, Gaston, Gertie, Gladys, Gus, Hank, Hattie, Hiro, Horace, Ida, Imelda, Inez, Ivor,
Jasper, Juno, Kiki, Kofi, Lars, Leopold, Lulu, Mabel, Marge, Mavis, Milo, Mungo, Myrtle, Nadia, Nigel, Noodle, Norbert,
Olga, Omar, Opal, Otto, Paloma, Percy, Pickle, Pip, Priya, Quentin, Ravi, Rhoda, Rufus, Sheila, Sid, Sprout, Tallulah,
Thelma, Tito, Trixie, Ulrich, Ursula, Vera, Vince, Waffles, Winnie, Xavier, Yolanda, Zelda`);

export const LAST_NAMES: string[] = list(`Afterthought, Almost, Bafflegab, Bathwater, Befuddle, Blancmange, Bobbin,
Brouhaha, Bumbershoot, Butterdish, Clatter, Codswallop, Crouton, Crumpet, Dawdle, Doily, Dollop, Doorknob, Drizzle,
Dumpling, Eggtimer, Elsewhere, Fiasco, Fizzle, Flannel, Flapjack, Flummox, Fondue, Gazebo, Gherkin, Goulash, Gumption,
Haddock, Hatstand, Hiccup, Hubbub, Jamboree, Kerfuffle, Kumquat, Lozenge, Lukewarm, Marmalade, Meanwhile, Mothball,
Nevermind, Nutmeg, Oddsock, Palaver, Parsnip, Plinth, Quibble, Ramshackle, Rhubarb, Rigmarole, Ruckus, Shambles,
Skedaddle, Snorkel, Spatula, Squelch, Tapioca, Thunderpants, Toastrack, Trombone, Trundle, Underfoot, Vestibule,
Wainscot, Whatnot, Yonder`);
