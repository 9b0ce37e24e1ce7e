/** Paper is white, so the page takes the light theme for as long as it is being printed. */
export function printInLight(): void {
  const { dataset } = document.documentElement;
  addEventListener('beforeprint', () => {
    const scheme = dataset.mantineColorScheme;
    dataset.mantineColorScheme = 'light';
    addEventListener('afterprint', () => Object.assign(dataset, { mantineColorScheme: scheme }), { once: true });
  });
}
