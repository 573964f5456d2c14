/** Hull results for 1 to 10 points of Critical Damage. They are read out for the GM to apply. */
export const HULL_CRITICALS = [
  'a heavy jolt. Unsecured crew test Toughness +10 or are Stunned for a round.',
  'fumes fill the cabin. Crew take −20 until one of them spends a Full Action on the leak.',
  'thrown about. Unsecured crew test Toughness +10 or are Stunned for 1d5 rounds. Shots from it take −10 until next round ends.',
  'a live cable whips loose. One random crew member takes 1 Fatigue and 1d10+6 Impact.',
  'plating falls away. The facing that was hit loses 1d10 armour.',
  'a blast inside. Crew near it take 1 Fatigue and 1d10+6 Explosive, and test Agility or catch fire.',
  'torn open. The facing that was hit loses half its armour, and it is Open-Topped. After a shot, each crew member takes a quarter of the damage on 1 or 2 of a d10.',
  'torn open and Burning. The facing that was hit loses half its armour, and it is Open-Topped. After a shot, each crew member takes a quarter of the damage on 1 or 2 of a d10.',
  'a gutted hulk. Each weapon is lost on 1 to 5 of a d10. Everyone inside takes 1d10+6 Explosive, and tests Toughness −10 or is Stunned for 1d10 rounds.',
  'it blows apart. Everyone inside takes 2d10+10 Explosive at Pen 8, and anyone within 2d10 m takes 1d10+6. Riders in the open may Dodge clear into that lesser blast.',
] as const;
