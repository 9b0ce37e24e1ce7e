const keysByObject = {
  any: 'Type Subtype Filter DecodeParms',
  filter: 'Predictor Colors Columns EarlyChange K EndOfLine EncodedByteAlign Rows EndOfBlock BlackIs1 JBIG2Globals',
  picture:
    'Width Height ColorSpace BitsPerComponent Intent ImageMask Mask Decode Interpolate SMask SMaskInData Matte ColorTransform',
  form: 'FormType BBox Matrix Group S CS I',
  font: 'BaseFont FirstChar LastChar Widths FontDescriptor Encoding ToUnicode BaseEncoding Differences FontMatrix',
  compositeFont:
    'DescendantFonts CIDSystemInfo Registry Ordering Supplement DW W DW2 W2 CIDToGIDMap CMapName WMode UseCMap',
  fontDescriptor:
    'FontName FontFamily FontStretch FontWeight Flags FontBBox ItalicAngle Ascent Descent Leading CapHeight XHeight StemV StemH AvgWidth MaxWidth MissingWidth',
  fontFile: 'FontFile FontFile2 FontFile3 Length1 Length2 Length3',
  graphicsState: 'LW LC LJ ML D RI OP op OPM Font FL SM SA BM CA ca AIS TK G BC TR',
  colour: 'WhitePoint BlackPoint Gamma Range N Alternate',
  pattern: 'PatternType PaintType TilingType XStep YStep Shading ExtGState',
  shading:
    'ShadingType Background AntiAlias Domain Coords Function Extend BitsPerCoordinate BitsPerFlag VerticesPerRow',
  function: 'FunctionType Size BitsPerSample Order Encode C0 C1 Functions Bounds',
};

/**
 * The dictionary keys that affect how a page looks. Listing what is kept, not what is dropped, means that
 * metadata, private application data and whatever else a producer invents can never ride along.
 */
export const drawingKeys: ReadonlySet<string> = new Set(Object.values(keysByObject).flatMap((keys) => keys.split(' ')));
