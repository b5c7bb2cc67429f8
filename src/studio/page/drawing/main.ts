export function mountDrawing(): void {}
