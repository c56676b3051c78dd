interface Turn { name: string; initiative: number | null; current: boolean }
