"""Shortened words, whose full stop may not end a sentence."""

import re


def _table(entries: str) -> dict[str, str]:
    return {short: full for short, _, full in (entry.strip().partition(" ") for entry in entries.split(","))}


# These stand before a name, so their full stop never ends a sentence.
TITLES = _table(
    "Mr Mister, Mrs Missus, Ms Miz, Messrs Messers, Mme Madame, Mlle Mademoiselle, Dr Doctor, Drs Doctors,"
    "Prof Professor, Rev Reverend, Revd Reverend, Fr Father, Br Brother, Sr Sister, Ven Venerable,"
    "Msgr Monsignor, Rt Right, Hon Honourable, Gov Governor, Sen Senator, Rep Representative,"
    "Pres President, Cllr Councillor, Insp Inspector, Supt Superintendent, Det Detective, Asst Assistant,"
    "St Saint, Sts Saints, Mt Mount, Ft Fort, Pte Private, Pvt Private, Cpl Corporal, LCpl Lance Corporal,"
    "Sgt Sergeant, Sjt Sergeant, SSgt Staff Sergeant, Lt Lieutenant, Lieut Lieutenant, Capt Captain,"
    "Cpt Captain, Maj Major, Col Colonel, Brig Brigadier, Gen General, Adm Admiral, Cdr Commander,"
    "Cmdr Commander, Cdre Commodore, Ens Ensign, Adjt Adjutant, Gnr Gunner, Bdr Bombardier, Spr Sapper,"
    "Tpr Trooper, Rfn Rifleman, Dvr Driver, Fus Fusilier, Gdsm Guardsman, Flt Flight, Ldr Leader, Wg Wing,"
    "Gp Group, Plt Pilot"
)
# These follow a name, and may end a sentence.
ENDINGS = _table(
    "St Street, Rd Road, Ave Avenue, Blvd Boulevard, Ln Lane, Sq Square, Cres Crescent, Terr Terrace,"
    "Pl Place, Ct Court, Gdns Gardens, Hwy Highway, Pk Park, Stn Station, Dr Drive, Jr Junior, Jnr Junior,"
    "Sr Senior, Snr Senior, Esq Esquire, Co Company, Ltd Limited, Bros Brothers, Dept Department,"
    "Univ University, Hosp Hospital, Regt Regiment, Bn Battalion, Btn Battalion, Bde Brigade,"
    "Div Division, Sqn Squadron, Coy Company, Bty Battery, Inf Infantry"
)
BEFORE_NUMBERS = _table(
    "p page, pp pages, ch chapter, chap chapter, vol volume, vols volumes, fig figure, para paragraph,"
    "nos numbers, jan January, feb February, mar March, apr April, aug August, sep September,"
    "sept September, oct October, nov November, dec December"
)
ANYWHERE = _table("e.g for example, i.e that is, vs versus, etc et cetera, cf compare, approx approximately")
OPENS_SENTENCE = (
    r"(?:A|An|The|He|She|It|They|We|You|I|His|Her|Their|Our|My|Your|This|That|These|Those|There|Then|But|And|So"
    r"|In|On|At|By|For|From|To|Of|Near|If|When|What|After|Before|Now|No|Nobody|Next|Later|As|All|Ask|See|Dear)\b"
)


def continues_sentence(word: str, following: str) -> bool:
    """Whether the full stop that ends this word only shortens it."""
    short = word.removesuffix(".").rpartition("-")[2].rpartition("/")[2]
    if not word.endswith("."):
        return False
    if following[:1].isdigit():
        return (
            bool(re.fullmatch(r"(?i)no|ca?|£?\d+[sd]", short))
            or short.lower() in BEFORE_NUMBERS
            or (short in (*TITLES, *ENDINGS, *ANYWHERE))
        )
    if short in ANYWHERE:
        return short != "etc"
    if short in ENDINGS or re.fullmatch(r"(?:[A-Z]\.)*[A-HJ-Z]|[ap]\.m", short):
        return not re.fullmatch(OPENS_SENTENCE + ",?", following)
    return short in TITLES or (short.isupper() and short.title() in TITLES)
