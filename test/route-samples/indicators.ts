export function furnish() {
  return {
    params: {
      'GET /indicators/:indicator/rows': { indicator: 'headcount' },
      'GET /sales-indicators/:indicator/rows': { indicator: 'customers' },
    },
  };
}
