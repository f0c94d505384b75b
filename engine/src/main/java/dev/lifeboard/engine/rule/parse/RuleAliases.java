package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.text.Ascii;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names by which people know rules, beyond those that {@link NamedRule} offers. */
public final class RuleAliases {
  /** A line has the names of one rule, and then how that is spelt. */
  private static final String LIST =
      """
      Conway, Conway's Life, Game of Life, Conway's Game of Life = B3/S23
      History = B3/S23History
      Day and Night = B3678/S34678
      Move = B368/S245
      Flakes, LWoD = B3/S012345678
      AntiLife = B0123478/S01234678
      InverseLife = B012345678/S34678
      Assimilation = B345/S4567
      Bacteria = B34/S456
      Blinkers = B345/S2
      Bugs = B3567/S15678
      Castles = B3678/S135678
      Cheerios = B35678/S34567
      Coagulations = B378/S235678
      Corrosion of Conformity = B3/S124
      Dance = B34/S35
      DotLife = B3/S023
      DrighLife = B367/S23
      DryFlock = B37/S12
      DryLife = B37/S23
      EightFlock = B3/S128
      EightLife, Pulsar Life = B3/S238
      Electrified Maze = B45/S12345
      Feux = B1358/S0247
      Flock = B3/S12
      Fredkin, Replicator 2 = B1357/S02468
      Fuzz = B1/S014567
      Gems = B3457/S4568
      Gems Minor = B34578/S456
      Geology = B3578/S24678
      Gnarl = B1/S1
      Grounded Life = B35/S23
      H-Trees = B1/S012345678
      HighFlock = B36/S12
      Holstein = B35678/S4678
      HoneyFlock = B38/S128
      HoneyLife = B38/S238
      Iceballs = B25678/S5678
      Invertamaze = B028/S0124
      IronFlock = B36/S128
      IronLife = B36/S238
      Land Rush = B36/S234578
      Live Free or Die = B2/S0
      LongLife = B345/S5
      LowDeath = B368/S238
      LowLife = B3/S13
      Majority = B45678/S5678
      Maze with Mice = B37/S12345
      Mazectric = B3/S1234
      Mazectric with Mice = B37/S1234
      Pedestrian Flock = B38/S12
      Pedestrian Life = B38/S23
      Plow World = B378/S012345678
      Pseudo Life = B357/S238
      Serviettes, Persian Rug = B234/S
      Slow Blob = B367/S125678
      Snakeskin = B1/S134567
      SnowLife = B3/S1237
      Stains = B3678/S235678
      Star Trek = B3/S0248
      Virus = B36/S235
      Vote = B5678/S45678
      Vote 4/5 = B4678/S35678
      Fredkin2 = B13/S024V
      Parity = B13/S13V
      LifeV = B3/S23V
      LifeH = B3/S23H
      Hexagonal Life = B2/S34H
      HighHexLife = B25/S34H
      22da = B2/S2-mH
      Hex Inverse Fire = B2-m4-m56/S2m34m56H
      Wolfram 22 = W22
      Wolfram 30, Rule 30 = W30
      Wolfram 110, Rule 110 = W110
      Banners = 2367/3457/5
      BelZhab = 23/23/8
      BelZhab Sediment = 145678/23/8
      Bloomerang = 234/34678/24
      Bombers = 345/24/25
      Brain 6 = 6/246/3
      Burst = 0235678/3468/9
      Burst II = 235678/3468/9
      Caterpillars = 124567/378/4
      Chenille = 05678/24567/6
      Circuit Genesis = 2345/1234/8
      Cooties = 23/2/8
      Ebb&Flow, Ebb and Flow = 012478/36/18
      Ebb&Flow II = 012468/37/18
      Faders = 2/2/25
      Fireworks = 2/13/21
      Flaming Starbows = 347/23/8
      Frogs = 12/34/3
      Frozen Spirals = 356/23/6
      Glisserati = 035678/245678/7
      Glissergy = 035678/245678/5
      Lava = 12345/45678/8
      Lines = 012345/458/3
      Living on the Edge = 345/3/6
      Meteor Guns = 01245678/3/8
      Nova = 45678/2478/25
      OrthoGo = 3/2/4
      Prairie on Fire = 345/34/6
      RainZha = 2/23/8
      Rake = 3467/2678/6
      SediMental = 45678/25678/4
      Snake = 03467/25/6
      SoftFreeze = 13458/38/6
      Spirals = 2/234/5
      Sticks = 3456/2/6
      Swirl = 23/34/8
      ThrillGrill = 1234/34/48
      Transers = 345/26/5
      Transers II = 0345/26/6
      Wanderers = 345/34678/5
      Worms = 3467/25/6
      Xtasy = 1456/2356/16
      Jellyfish = 2ak34-a5-i/2c36k7/4
      Sliders = 012-e3-ae4acnqyz5acer6acn78/3j4-eikq5c/3
      Conway++ = B3/S234c
      Conway-- = B3/S2-ei3
      tlife = B3/S2-i34q
      tDryLife = B37/S2-i34q
      tHighLife = B36/S2-i34q
      tEightLife = B3/S2-i34q8
      tPedestrianLife = B38/S2-i34q
      tflock = B3/S12-i4q
      Just Friends = B2-a/S12
      Best Friends = B2ce3aiy/S12aei3r
      LeapLife = B2n3/S23-q
      15Life = B34r/S23-q4et
      Dry15Life = B34r7/S23-q4et
      aLife = B3/S234iw
      Banks-I = B3e4ejr5cinqy6-ei78/S012-e3-ajk4-akqw5-ajk6-e78
      Banks-III = B2ce3e4jr5cin6-en7c8/S012-ac3-cn4-eikny5-kr67c8
      BoatLife = B3-knqy/S2-n3-ey4akwy5aik6kn
      Butterfly = B2i34e6i7c/S2-i36n
      CapLife = B36c/S23
      Cloudsdale = B2kn3-ekqr4i5eq6n8/S23-aeny4cikqr5ek6ace7c
      CrossLife = B3/S234et
      DLife = B3-n/S23
      Dominoplex = B2cen3ek4ejkwz5-ein6an7e8/S12an3-eijq4enrty5e6k
      Eatsplosion = B2n3-ekqy4c5e/S2-cn3-eky4aij5e
      Einstein = B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8
      ElectrumLife = B367c/S2-i34q
      Emitters = B2i3ai4cei5c6c7/S2-ae3acein4-t5-aq6cei7c8
      FishLife = B3-ekqr4nt5r6i/S02-c3
      FogLife = B35eq7/S2-i34q
      GlideLife = B34ek5ak/S2-c34z
      Glimmering Garden = B3-jknr4ity5ijk6i8/S23-a4city6c7c
      Goat Flock, Goats = B2in3/S123a
      hlife = B3/S234ce6k
      Ising = B3e4ejr5cinqy6-ei78/S2ei3aejkr4-cny5-e678
      Kgdm = B3/S2-c3-en4ceitz
      klife = B34n/S23
      LambdaLife = B3-k/S2-i3-k4cen
      LoafLife = B2n3-q/S23
      Mooselife = B34kz5e7c/S23-a4ityz5k
      Movostill = B2i3acijk6i/S23-a4
      olife = B2in3/S2-in3
      Omosso = B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n
      PiLife = B37e/S23
      PondLife = B36i/S2-i35i
      qlife = B3-q/S23
      Rule X3VI = B2c3aei4ajnr5acn/S2-ci3-ck4in5jkq6c7c
      Salad = B2i34c/S2-i3
      sansdomino = B2-a/S014
      SharkLife = B34aeiz/S2-ak34ant6cek
      SilverLife = B367/S2-i34q
      SlugWorld = B2e3ai4arw5678/S3-an4ar5i678
      Snowflakes = B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e
      SparkLife = B36i/S234j
      StairWorld = B2-a3i4aijk/S2a3-i4
      Turro = B2-a3c/S12-i
      Twinkles = B2in34-a/S1e2ekn34ent
      Wild Seas = B2c3-cekq4ikt5i8/S2-in3-acky4aijry5eiky6i
      wlife = B34w/S23
      ZombieLife = B3-nqy4aqz5cn6n8/S2-i3-a4inqz7c8
      Bosco's Rule, Bosco = R5,C2,M1,S34..58,B34..45,NM
      Bugsmovie = R10,C2,M1,S123..212,B123..170,NM
      Globe = R8,C2,M1,S164..224,B74..252,NM
      Majorly = R7,C2,M1,S113..225,B113..224,NM
      ModernArt = R10,C255,M1,S2..3,B3..3,NM
      Waffle = R7,C2,M1,S100..200,B75..170,NM
      Balloons = R2,C2,M1,S7..10,B7..11,NM
      Mini Bugs = R2,C2,M1,S7..10,B7..8,NM
      Soldier Bugs = R7,C2,M1,S65..114,B65..95,NM
      Factorio = R3,C2,S2,B3,N+
      Hash = R2,C2,S4-6,B5-6,N#
      Marine = R2,C2,S4,6-9,B6-8,N@03ddef
      Bustle = R1,C4,S2,4-5,7,B3,NW212101212
      Career = R1,C2,S2-3,B3,NW121101111
      Cyclish = R1,C7,S2,B1-3,NW010101010
      Cyclones = R1,C5,S2,4-5,B2-5,NW110101011
      Dragon = R1,C2,S1-2,7-8,12,15,18,20,B7,11-13,20,NW515101515
      Fire-flies = R1,C9,S1,10,B6,11-12,21,NW010501050a05010501
      Fleas = R1,C2,S2-3,6-7,10-11,15,20,B2,11,NW515101515
      FroggyHex = R1,C2,S1,6,8,B5-6,NW410104041H
      Gnats = R1,C2,S0-2,11,19,B11,19,NW090109010001090109
      HGlass = R1,C2,S1-3,11,21,25,29-31,B1-3,11,21,25,29-31,NW000200080110000400
      Hextenders = R1,C10,S1,3-5,B2-3,NW110101011H
      Hogs = R1,C2,S2-4,6,B5-6,NW023302230H
      Lemmings = R1,C2,S3-6,B4,NW121202131
      Linguini = R1,C2,S2-4,9-11,19-20,B11,18,NW090109010001090109
      Midges = R1,C4,S3,5-6,B4-6,NW121232121
      Mosquito = R1,C2,S3-4,8-9,B2-3,9,NW995505599
      Nocturne = R1,C4,S1,6,B2-4,NW110101011H
      Pictures = R1,C2,S1-3,B2-4,NW010101010
      Stampede = R1,C8,S4,6,9-10,B4,7,NW130303130
      Starburst = R1,C2,S2,4,6,B4,NW121202121
      Vineyard = R1,C2,S2,6,8-10,12-13,B5,NW141404040
      Weevils = R1,C2,S1-4,B5-6,14,NW331101133
      """;

  private RuleAliases() {}

  /** Each name as it is written, with its rule's spelling. */
  public static Map<String, String> all() {
    Map<String, String> spellings = new LinkedHashMap<>();
    for (int at = 0; at < LIST.length(); ) {
      int equals = LIST.indexOf(" = ", at);
      int lineEnd = LIST.indexOf('\n', equals);
      int comma = LIST.indexOf(", ", at);
      int end = comma >= 0 && comma < equals ? comma : equals;
      spellings.put(LIST.substring(at, end), LIST.substring(equals + 3, lineEnd));
      at = end == equals ? lineEnd + 1 : end + 2;
    }
    return spellings;
  }

  /** The spelling of the rule with this name, whatever its case and punctuation; or null. */
  static @Nullable String spellingOf(String name) {
    String wanted = plain(name);
    for (Map.Entry<String, String> alias : all().entrySet()) {
      if (plain(alias.getKey()).equals(wanted)) {
        return alias.getValue();
      }
    }
    return null;
  }

  /** What is left of a name to compare. */
  static String plain(String name) {
    return NamedRule.withoutPunctuation(Ascii.lowerCase(RuleParser.withoutBlanks(name)));
  }
}
