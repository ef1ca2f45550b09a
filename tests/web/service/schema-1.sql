-- A database of schema 1, with a record of every kind. Never edit it: players have such files.
PRAGMA application_id = 1684892014;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE players (id TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "players" VALUES('one',236336758695360);
CREATE TABLE records (
            player TEXT NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL,
            UNIQUE (player, kind, key)
        );
INSERT INTO "records" VALUES('one','game','9x9 Easy','{"slot":"9x9 Easy","nonce":"vpfcCDgCfBIP","mode":"free","attempt":{"setup":{"width":9,"height":9,"mines":10,"rules":[],"no_guess":true,"grade":null},"seen":"00001121100002x4x300002x5xx0000113xx00000013x0001121210001x2x10000112110000000000","solution":"00001121100002*4*300002*5**0000113**00000013*0001121210001*2*10000112110000000000","start":[0,0],"exploded":[],"before":null,"known":[],"conceded":false,"clicks":10,"hints":0,"chances":0,"milliseconds":12000},"practice":false,"day":null,"version":2,"requests":["0","1"],"hinted_at":null,"prize":1,"is_record":true}');
INSERT INTO "records" VALUES('one','recent','','["9x9 Easy","layout d69b09336111"]');
INSERT INTO "records" VALUES('one','breaks','','{"games":2,"shown":0.0}');
INSERT INTO "records" VALUES('one','coins','win vpfcCDgCfBIP','1');
INSERT INTO "records" VALUES('one','result','vpfcCDgCfBIP','{"difficulty":"Easy","won":true,"helped":false,"milliseconds":12000,"three_bv":10,"clicks":10,"ended":1800000000.0}');
INSERT INTO "records" VALUES('one','game','daily 2027-03-01','{"slot":"daily 2027-03-01","nonce":"HzsgSiBEB4ut","mode":"daily","attempt":{"setup":{"width":16,"height":16,"mines":40,"rules":[],"no_guess":true,"grade":null},"seen":"x1001x10000011101100111000112x1011100111001x21102x2123x1001110002x21xx310000011122214x30000001x11x102x31101222221221112x212xx11x01x100112x22222212122210111001x1x311xx2112210111xx1123x22xx100002210134x3442000000013xx22xx100000002xx52333100110002xx3x2x10001x","solution":"*1001*10000011101100111000112*1011100111001*21102*2123*1001110002*21**310000011122214*30000001*11*102*31101222221221112*212**11*01*100112*22222212122210111001*1*311**2112210111**1123*22**100002210134*3442000000013**22**100000002**52333100110002**3*2*10001*","start":[0,8],"exploded":[],"before":null,"known":[],"conceded":false,"clicks":110,"hints":0,"chances":0,"milliseconds":90000},"practice":false,"day":"2027-03-01","version":4,"requests":["2","3","4","5"],"hinted_at":null,"prize":13,"is_record":true}');
INSERT INTO "records" VALUES('one','day','2027-03-01','{"outcome":"won","on_time":true,"milliseconds":90000,"three_bv":48,"hints":0,"chances":0}');
INSERT INTO "records" VALUES('one','coins','win 2027-03-01','13');
INSERT INTO "records" VALUES('one','result','HzsgSiBEB4ut','{"difficulty":"Daily","won":true,"helped":false,"milliseconds":90000,"three_bv":48,"clicks":110,"ended":1800000000.0}');
INSERT INTO "records" VALUES('one','current-run','','{"id":"a","run":{"seed":"lives","lives":3,"cleared":1,"rewards":[],"milliseconds":8000,"hints":0}}');
INSERT INTO "records" VALUES('one','game','rogue','{"slot":"rogue","nonce":"WMUNQQJmq3fK","mode":"rogue","attempt":{"setup":{"width":8,"height":8,"mines":8,"rules":[],"no_guess":true,"grade":null},"seen":"x102xx101113x310001x210011111000x100000023110000x2x1000012110000","solution":"*102**101113*310001*210011111000*100000023110000*2*1000012110000","start":[4,4],"exploded":[],"before":null,"known":[],"conceded":false,"clicks":17,"hints":0,"chances":0,"milliseconds":8000},"practice":false,"day":null,"version":2,"requests":["6","7"],"hinted_at":null,"prize":0,"is_record":false}');
INSERT INTO "records" VALUES('one','past-run','a','{"seed":"lives","lives":3,"cleared":1,"rewards":[],"milliseconds":8000,"hints":0}');
INSERT INTO "records" VALUES('one','game','layout d69b09336111','{"slot":"layout d69b09336111","nonce":"EzboliVWgALd","mode":"given","attempt":{"setup":{"width":5,"height":5,"mines":2,"rules":[],"no_guess":false,"grade":null},"seen":"000000000011211xxxxxxxxxx","solution":"0000000000112111*2*111211","start":[0,0],"exploded":[[3,1]],"before":"000000000011211xxxxxxxxxx","known":[],"conceded":false,"clicks":2,"hints":0,"chances":0,"milliseconds":0},"practice":true,"day":null,"version":2,"requests":["8","9"],"hinted_at":null,"prize":0,"is_record":false}');
INSERT INTO "records" VALUES('one','ticket','','{"id":"jBYt8tGCynvx","file":"video.webm","ends":1800000003.0}');
CREATE TABLE tallies (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('banner banner.svg',1);
COMMIT;
