/** Draws a grey picture, which is all that a scanned sheet is to a program. */
export function drawScan(document, top, width = 550) {
  const picture = document.ref({
    Type: 'XObject',
    Subtype: 'Image',
    Width: 2,
    Height: 2,
    ColorSpace: 'DeviceGray',
    BitsPerComponent: 8,
  });
  picture.end(Buffer.from([200, 220, 220, 200]));
  document.page.xobjects.Scan = picture;
  document.addContent(`q ${width} 0 0 ${width * 0.7} 22 ${top} cm /Scan Do Q`);
}
