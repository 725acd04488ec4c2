[Approved Route, Assigned Place, By Order, Census, Checkpoint, Compliance, Correction, Curfew, Decree Nine,
 Directive Twelve, Due Process, Edict, Enforcement, Final Notice, Fixed Penalty, Good Conduct, Gratitude,
 Identity Check, Lawful Assembly, Lights Out, Mandate, Model Citizen, No Appeal, Official Version, Ordinance,
 Permanent Record, Proper Channel, Proper Form, Quota Met, Rectitude, Regularity, Right Angle, Roll Call,
 Sanction, Schedule Four, Single File, Standing Order, Statute, Straight Line, Summons, Supervision,
 Uniformity, Voluntary Statement, Writ, Zero Tolerance]
