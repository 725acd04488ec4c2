name: "The Protector"
kin: tyrant
title: "Protector"
plan: "Nineteen years ago, astronomers warned that the sun of one #tyrant# world was failing. A Protectorate seized power there to build arks, and has postponed elections ever since. #rival# leads it, and means to get nine million people away, whatever it costs them or the neighbours."
cameo: "#rival# is tired, courteous and exact, and asks how many people the crew's ship could carry, standing."
stages:
  - plan: "The arks are short of hulls. #rival# requisitions metal from anyone in reach."
    traces:
      - "A depot slides past with its roof neatly removed. A receipt is taped to the wall, stamped “By order of the Protector”."
      - "A #tyrant# tug crosses your course, towing eleven bridges and a bandstand. It signals that they are needed."
      - "A strip of your own hull plate has been chalked with a number, and the words “Ark 31, if required”."
  - plan: "The arks need one of every trade. #rival# collects specialists, willing or not."
    traces:
      - "The news reports that a beekeeper was fetched in the night by the #rival_ship#, hives and all."
      - "A #tyrant# census call asks whether anyone aboard can make cheese, deliver babies or tune a piano, and how heavily they sleep."
      - "A postcard is relayed through your ship, from a missing dentist: “Am well. Am told that I volunteered. Back in two hundred years.”"
  - plan: "New readings show that the sun is healthy. #rival# can't bear it, and silences the astronomers."
    traces:
      - "You pass an observatory with a lens cap forty metres wide, and a padlock bearing the Protector's seal."
      - "This month's star almanac arrives with one #tyrant# sun cut out, by hand, from every copy."
      - "A voice on an astronomers' channel says, “But that's wonderful news, has anyone told the Protec”, and is replaced by a march."
  - plan: "#rival# calls the exiles home to board, and buys a bomb that will make the prediction true."
    traces:
      - "A #tyrant# exile calls to ask the way home. After nineteen years, she has been sent a boarding pass, number 8,999,214."
      - "The #rival_ship# passes, very slowly, towing one huge crate. It is marked KEEP AWAY FROM STARS."
      - "Every #tyrant# café on the trade channel is selling its chairs. Each notice ends, “Called home.”"
