[Axiom, Careful Measure, Clear Mind, Cold Spring, Considered Reply, D'Lorath, Desert Bloom, Dispassion,
 Due Proportion, Equanimity, Even Scale, First Principle, Inference, Inner Stillness, Kal'Sera, Long Study,
 Lucid, Meditation, Necessary Truth, Ni'Sael, Open Question, Parsimony, Patient Inquiry, Plain Reason,
 Postulate, Quiet Flame, Red Sand, Restraint, Rigour, Seh'Lan, Sha'Vel, Shi'Tavar, Sound Premise, Steady Lamp,
 Stone Garden, Sufficient Cause, Sur'Tal, Syllogism, T'Karis, T'Lanesh, Tal'Veth, Theorem, Tranquil,
 Val'Sorel, Vo'Kesh]
