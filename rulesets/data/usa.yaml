# The USA map of Ticket to Ride. Positions run from 0 to 1, from the top left.
name: USA
trains: 45
route_points: {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}

cities:
  - {name: Atlanta, x: 0.7999, y: 0.6453}
  - {name: Boston, x: 0.9753, y: 0.1751}
  - {name: Calgary, x: 0.2167, y: 0.088}
  - {name: Charleston, x: 0.8968, y: 0.6569}
  - {name: Chicago, x: 0.6961, y: 0.3929}
  - {name: Dallas, x: 0.5579, y: 0.8071}
  - {name: Denver, x: 0.3819, y: 0.5529}
  - {name: Duluth, x: 0.5682, y: 0.2933}
  - {name: El Paso, x: 0.3693, y: 0.8444}
  - {name: Helena, x: 0.3205, y: 0.3022}
  - {name: Houston, x: 0.6015, y: 0.8711}
  - {name: Kansas City, x: 0.5579, y: 0.5244}
  - {name: Las Vegas, x: 0.1875, y: 0.6791}
  - {name: Little Rock, x: 0.6313, y: 0.6711}
  - {name: Los Angeles, x: 0.1198, y: 0.7742}
  - {name: Miami, x: 0.9312, y: 0.9111}
  - {name: Montreal, x: 0.9008, y: 0.08}
  - {name: Nashville, x: 0.7466, y: 0.5893}
  - {name: New Orleans, x: 0.7013, y: 0.8587}
  - {name: New York, x: 0.9209, y: 0.296}
  - {name: Oklahoma City, x: 0.5373, y: 0.664}
  - {name: Omaha, x: 0.5373, y: 0.4418}
  - {name: Phoenix, x: 0.2454, y: 0.7858}
  - {name: Pittsburgh, x: 0.8326, y: 0.368}
  - {name: Portland, x: 0.0539, y: 0.2862}
  - {name: Raleigh, x: 0.8681, y: 0.5502}
  - {name: Saint Louis, x: 0.6497, y: 0.5262}
  - {name: Salt Lake City, x: 0.2466, y: 0.5013}
  - {name: San Francisco, x: 0.0396, y: 0.6062}
  - {name: Santa Fe, x: 0.3744, y: 0.6996}
  - {name: Sault St. Marie, x: 0.7013, y: 0.1858}
  - {name: Seattle, x: 0.0763, y: 0.2044}
  - {name: Toronto, x: 0.8148, y: 0.2231}
  - {name: Vancouver, x: 0.0803, y: 0.1173}
  - {name: Washington, x: 0.9283, y: 0.4427}
  - {name: Winnipeg, x: 0.4507, y: 0.1058}

routes:
  - {a: Atlanta, b: Charleston, length: 2, color: grey}
  - {a: Atlanta, b: Miami, length: 5, color: blue}
  - {a: Atlanta, b: Nashville, length: 1, color: grey}
  - {a: Atlanta, b: New Orleans, length: 4, color: orange}
  - {a: Atlanta, b: New Orleans, length: 4, color: yellow}
  - {a: Atlanta, b: Raleigh, length: 2, color: grey}
  - {a: Atlanta, b: Raleigh, length: 2, color: grey}
  - {a: Boston, b: Montreal, length: 2, color: grey}
  - {a: Boston, b: Montreal, length: 2, color: grey}
  - {a: Boston, b: New York, length: 2, color: red}
  - {a: Boston, b: New York, length: 2, color: yellow}
  - {a: Calgary, b: Helena, length: 4, color: grey}
  - {a: Calgary, b: Seattle, length: 4, color: grey}
  - {a: Calgary, b: Vancouver, length: 3, color: grey}
  - {a: Calgary, b: Winnipeg, length: 6, color: white}
  - {a: Charleston, b: Miami, length: 4, color: purple}
  - {a: Charleston, b: Raleigh, length: 2, color: grey}
  - {a: Chicago, b: Duluth, length: 3, color: red}
  - {a: Chicago, b: Omaha, length: 4, color: blue}
  - {a: Chicago, b: Pittsburgh, length: 3, color: black}
  - {a: Chicago, b: Pittsburgh, length: 3, color: orange}
  - {a: Chicago, b: Saint Louis, length: 2, color: green}
  - {a: Chicago, b: Saint Louis, length: 2, color: white}
  - {a: Chicago, b: Toronto, length: 4, color: white}
  - {a: Dallas, b: El Paso, length: 4, color: red}
  - {a: Dallas, b: Houston, length: 1, color: grey}
  - {a: Dallas, b: Houston, length: 1, color: grey}
  - {a: Dallas, b: Little Rock, length: 2, color: grey}
  - {a: Dallas, b: Oklahoma City, length: 2, color: grey}
  - {a: Dallas, b: Oklahoma City, length: 2, color: grey}
  - {a: Denver, b: Helena, length: 4, color: green}
  - {a: Denver, b: Kansas City, length: 4, color: black}
  - {a: Denver, b: Kansas City, length: 4, color: orange}
  - {a: Denver, b: Oklahoma City, length: 4, color: red}
  - {a: Denver, b: Omaha, length: 4, color: purple}
  - {a: Denver, b: Phoenix, length: 5, color: white}
  - {a: Denver, b: Salt Lake City, length: 3, color: red}
  - {a: Denver, b: Salt Lake City, length: 3, color: yellow}
  - {a: Denver, b: Santa Fe, length: 2, color: grey}
  - {a: Duluth, b: Helena, length: 6, color: orange}
  - {a: Duluth, b: Omaha, length: 2, color: grey}
  - {a: Duluth, b: Omaha, length: 2, color: grey}
  - {a: Duluth, b: Sault St. Marie, length: 3, color: grey}
  - {a: Duluth, b: Toronto, length: 6, color: purple}
  - {a: Duluth, b: Winnipeg, length: 4, color: black}
  - {a: El Paso, b: Houston, length: 6, color: green}
  - {a: El Paso, b: Los Angeles, length: 6, color: black}
  - {a: El Paso, b: Oklahoma City, length: 5, color: yellow}
  - {a: El Paso, b: Phoenix, length: 3, color: grey}
  - {a: El Paso, b: Santa Fe, length: 2, color: grey}
  - {a: Helena, b: Omaha, length: 5, color: red}
  - {a: Helena, b: Salt Lake City, length: 3, color: purple}
  - {a: Helena, b: Seattle, length: 6, color: yellow}
  - {a: Helena, b: Winnipeg, length: 4, color: blue}
  - {a: Houston, b: New Orleans, length: 2, color: grey}
  - {a: Kansas City, b: Oklahoma City, length: 2, color: grey}
  - {a: Kansas City, b: Oklahoma City, length: 2, color: grey}
  - {a: Kansas City, b: Omaha, length: 1, color: grey}
  - {a: Kansas City, b: Omaha, length: 1, color: grey}
  - {a: Kansas City, b: Saint Louis, length: 2, color: blue}
  - {a: Kansas City, b: Saint Louis, length: 2, color: purple}
  - {a: Las Vegas, b: Los Angeles, length: 2, color: grey}
  - {a: Las Vegas, b: Salt Lake City, length: 3, color: orange}
  - {a: Little Rock, b: Nashville, length: 3, color: white}
  - {a: Little Rock, b: New Orleans, length: 3, color: green}
  - {a: Little Rock, b: Oklahoma City, length: 2, color: grey}
  - {a: Little Rock, b: Saint Louis, length: 2, color: grey}
  - {a: Los Angeles, b: Phoenix, length: 3, color: grey}
  - {a: Los Angeles, b: San Francisco, length: 3, color: purple}
  - {a: Los Angeles, b: San Francisco, length: 3, color: yellow}
  - {a: Miami, b: New Orleans, length: 6, color: red}
  - {a: Montreal, b: New York, length: 3, color: blue}
  - {a: Montreal, b: Sault St. Marie, length: 5, color: black}
  - {a: Montreal, b: Toronto, length: 3, color: grey}
  - {a: Nashville, b: Pittsburgh, length: 4, color: yellow}
  - {a: Nashville, b: Raleigh, length: 3, color: black}
  - {a: Nashville, b: Saint Louis, length: 2, color: grey}
  - {a: New York, b: Pittsburgh, length: 2, color: green}
  - {a: New York, b: Pittsburgh, length: 2, color: white}
  - {a: New York, b: Washington, length: 2, color: black}
  - {a: New York, b: Washington, length: 2, color: orange}
  - {a: Oklahoma City, b: Santa Fe, length: 3, color: blue}
  - {a: Phoenix, b: Santa Fe, length: 3, color: grey}
  - {a: Pittsburgh, b: Raleigh, length: 2, color: grey}
  - {a: Pittsburgh, b: Saint Louis, length: 5, color: green}
  - {a: Pittsburgh, b: Toronto, length: 2, color: grey}
  - {a: Pittsburgh, b: Washington, length: 2, color: grey}
  - {a: Portland, b: Salt Lake City, length: 6, color: blue}
  - {a: Portland, b: San Francisco, length: 5, color: green}
  - {a: Portland, b: San Francisco, length: 5, color: purple}
  - {a: Portland, b: Seattle, length: 1, color: grey}
  - {a: Portland, b: Seattle, length: 1, color: grey}
  - {a: Raleigh, b: Washington, length: 2, color: grey}
  - {a: Raleigh, b: Washington, length: 2, color: grey}
  - {a: Salt Lake City, b: San Francisco, length: 5, color: orange}
  - {a: Salt Lake City, b: San Francisco, length: 5, color: white}
  - {a: Sault St. Marie, b: Toronto, length: 2, color: grey}
  - {a: Sault St. Marie, b: Winnipeg, length: 6, color: grey}
  - {a: Seattle, b: Vancouver, length: 1, color: grey}
  - {a: Seattle, b: Vancouver, length: 1, color: grey}

tickets:
  - {a: Atlanta, b: Montreal, points: 9}
  - {a: Atlanta, b: New York, points: 6}
  - {a: Atlanta, b: San Francisco, points: 17}
  - {a: Boston, b: Miami, points: 12}
  - {a: Calgary, b: Phoenix, points: 13}
  - {a: Calgary, b: Salt Lake City, points: 7}
  - {a: Chicago, b: Los Angeles, points: 16}
  - {a: Chicago, b: New Orleans, points: 7}
  - {a: Chicago, b: Santa Fe, points: 9}
  - {a: Dallas, b: New York, points: 11}
  - {a: Denver, b: El Paso, points: 4}
  - {a: Denver, b: Pittsburgh, points: 11}
  - {a: Duluth, b: El Paso, points: 10}
  - {a: Duluth, b: Houston, points: 8}
  - {a: Helena, b: Los Angeles, points: 8}
  - {a: Houston, b: Kansas City, points: 5}
  - {a: Houston, b: Winnipeg, points: 12}
  - {a: Little Rock, b: Winnipeg, points: 11}
  - {a: Los Angeles, b: Miami, points: 20}
  - {a: Los Angeles, b: New York, points: 21}
  - {a: Los Angeles, b: Seattle, points: 9}
  - {a: Miami, b: Toronto, points: 10}
  - {a: Montreal, b: New Orleans, points: 13}
  - {a: Montreal, b: Vancouver, points: 20}
  - {a: Nashville, b: Portland, points: 17}
  - {a: Nashville, b: Sault St. Marie, points: 8}
  - {a: New York, b: Seattle, points: 22}
  - {a: Oklahoma City, b: Sault St. Marie, points: 9}
  - {a: Phoenix, b: Portland, points: 11}
  - {a: Santa Fe, b: Vancouver, points: 13}

land:
  - [[0, -0.1], [0.02, 0.05], [0.05, 0.12], [0.055, 0.165], [0.035, 0.17], [0.033, 0.23], [0.018, 0.32],
     [0.006, 0.43], [0.008, 0.54], [0.018, 0.62], [0.045, 0.71], [0.085, 0.79], [0.125, 0.85], [0.15, 0.93],
     [0.17, 1.05], [0.2, 1.02], [0.185, 0.9], [0.21, 0.9], [0.26, 1.05], [0.4, 1.2], [0.55, 1.08], [0.565, 0.97],
     [0.6, 0.915], [0.66, 0.905], [0.715, 0.915], [0.735, 0.87], [0.79, 0.85], [0.835, 0.855], [0.865, 0.89],
     [0.905, 0.945], [0.945, 0.94], [0.95, 0.87], [0.925, 0.77], [0.925, 0.69], [0.95, 0.6], [0.965, 0.53],
     [0.958, 0.44], [0.962, 0.35], [0.985, 0.28], [1.008, 0.22], [1.003, 0.15], [1.03, 0.09], [1.1, 0.03],
     [1.1, -0.2], [0.5, -0.3]]

lakes:
  - [[0.58, 0.27], [0.6, 0.215], [0.635, 0.165], [0.67, 0.155], [0.69, 0.195], [0.66, 0.225], [0.63, 0.225],
     [0.61, 0.26]]
  - [[0.697, 0.365], [0.682, 0.31], [0.688, 0.245], [0.712, 0.22], [0.715, 0.26], [0.712, 0.33]]
  - [[0.725, 0.205], [0.765, 0.2], [0.785, 0.24], [0.77, 0.29], [0.752, 0.27], [0.745, 0.24]]
  - [[0.765, 0.335], [0.79, 0.295], [0.83, 0.272], [0.825, 0.3], [0.79, 0.335]]
  - [[0.83, 0.245], [0.86, 0.21], [0.885, 0.21], [0.865, 0.245]]
  - [[0.435, 0.03], [0.45, 0.02], [0.46, 0.07], [0.447, 0.075]]
