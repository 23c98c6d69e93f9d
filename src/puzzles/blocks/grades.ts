// The least lengths that are medium, hard and expert.
export const KLOTSKI_GRADES = [25, 50, 90] as const;
export const RUSH_HOUR_GRADES = [13, 22, 33] as const;
export const RICOCHET_GRADES = [6, 9, 12] as const;
