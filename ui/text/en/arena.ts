export const arena = {
  field: "The arena",
  minimap: "Map of the whole arena",
  score: "Score",
  kills: "Kills",
  ranking: "Ranking",
  me: "Me",
  rivals: ["Blue", "Orange", "Purple", "Pink", "Teal", "Green"],
  caught: (name: string): string => `You got ${name}!`,
};
