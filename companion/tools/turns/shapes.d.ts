interface Fighter { name: string; initiative: string; current: boolean; details: string; health: string; down: boolean }
