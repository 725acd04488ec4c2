name: "The Inspector"
kin: human
title: "Inspector"
plan: "A liner once called for help for nine hours, and nobody came. It fell to the safety office to write the 212 letters home. #rival# now runs that office, and is building a secret rescue fleet out of the things and people that it condemns. Once the fleet is ready, #rival# means to close the frontier, so that nobody need be rescued again."
cameo: "#rival# is gentle, counts the exits, and asks who would come if the crew called for help."
stages:
  - plan: "#rival# fails sound equipment, and has it taken to a hidden yard."
    traces:
      - "A red sticker has appeared on the bridge's spare air pump: UNFIT, by order of #rival.formal#. The pump works perfectly."
      - "A scrap barge passes, loaded with lifeboats that look brand new. Each has been condemned by #rival.formal#."
      - "The #rival_ship# calls for a spot check, and leaves with the ship's best stretcher. The receipt says “dangerously worn”."
  - plan: "#rival# has good people dismissed, and hires them the same night."
    traces:
      - "An old classmate calls to say that #rival.formal# has had her sacked. She is oddly cheerful, and is wearing new grey overalls."
      - "The news lists thirty medics and pilots struck off by #rival.formal#. They are the best thirty that anyone can think of."
      - "A #crewman# who once ran into a fire has had two letters from #rival#: a reprimand, and a card with only a time and a dock number."
  - plan: "#rival.possessive# grey ships start reaching accidents before anyone else."
    traces:
      - "A mayday comes in, and is cancelled four minutes later. The caller says that some grey ships came, and would not give a name."
      - "A lifeboat goes by under tow, its people wrapped in unmarked grey blankets. The tow rope has a red UNFIT sticker."
      - "For a moment the sensors show a grey ship keeping pace astern, like someone walking behind a toddler. It signals the #rival_ship#, and drops back."
  - plan: "#rival# begins to stop dangerous journeys by force."
    traces:
      - "An explorer's ship drifts by with her engines neatly removed. Her crew have been left hot meals, and a leaflet by #rival.formal#."
      - "A new buoy stands at the edge of the charts. It says, “Is your journey necessary? #rival.formal# thinks not.”"
      - "A grey ship fires one careful shot at a settlers' barge, disabling it, then tows it home. The settlers can be heard swearing."
