name: "The Well-Wisher"
kin: schemer
title: "#schemer_boss#"
plan: "#rival# keeps a postbox that delivers cards from the future. #rival# ignored its first warning, and a city burned. Now it warns of a far greater war, and #rival# obeys every card, arranging small events so that the right people will sit down to one dinner. The last card says that peace will hold only if #rival# is shot there."
cameo: "#rival# answers just before the question, glances at a postcard, and apologises for having to do this."
stages:
  - plan: "#rival# tests the cards on the crew, and finds them always right."
    traces:
      - "A sealed card is found under the captain's chair, dated last month. It gives today's course exactly, and is signed “#rival#, a well-wisher”."
      - "A card arrives from #rival.formal#: “Mind the cup.” Somebody turns to read it, and knocks over a cup."
      - "A #rival_people# ship, the #rival_ship#, signals “Bless you.” A moment later, the helm sneezes."
  - plan: "#rival# moves unimportant people into the jobs where they will be needed."
    traces:
      - "A waiter on a passing ferry calls to ask the way. Somebody called #rival# has got him a new job, his fourth this year."
      - "A gunsmith on the trade channel is closing down, having won a course in serving wine without entering. The prize was given by #rival.formal#."
      - "The #rival_ship# goes by, delivering one bewildered piano tuner to the border."
  - plan: "#rival# does favours in the crew's name, so that both sides will trust them as witnesses."
    traces:
      - "A hamper arrives from an embassy, with thanks for a rescue that the crew never made. The delivery was paid for by #rival#."
      - "A foreign warship dips its lights in gratitude. Its captain says that #rival.name# told them who paid for the hospital."
      - "A stranger calls to say that the baby has been named after the ship, as #rival.formal# suggested."
  - plan: "The cards tell of nothing after the dinner. #rival# prepares to stop too."
    traces:
      - "The news shows a #rival_people# staff photograph. The face above the name #rival.name# has been neatly cut out."
      - "The #rival_ship# is advertised for sale, available from a date next month, “owner having no further use”."
      - "A pot plant is delivered to the bridge, with a card from #rival#: “Water on Mondays. You will.”"
