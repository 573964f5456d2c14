/** Someone on foot has the four distances of the speed bands, with no minimum. */
// biome-ignore format: a table
export const PACES = [
  { id: 'half',   label: 'Half Move', band: 'slow',     halfActions: 1 },
  { id: 'full',   label: 'Full Move', band: 'cruising', halfActions: 2 },
  { id: 'charge', label: 'Charge',    band: 'fast',     halfActions: 2 },
  { id: 'run',    label: 'Run',       band: 'maximum',  halfActions: 2 },
] as const;
