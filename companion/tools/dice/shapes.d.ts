interface Roll { id: number; what: string; result: string; faces: [face: number, dropped: boolean][]; more: number }
